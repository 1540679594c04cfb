import { MAX_PICTURE_BYTES } from '@bouture/shared/contract';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from './api-error';

export const MAX_BODY_BYTES = 256 * 1024;

/** The `consumes` of a route that takes a picture. No other route reads a multipart body. */
export const WITH_PICTURE = ['multipart/form-data', 'application/json'];

const pictureTooLarge = (): ApiError => new ApiError('picture_too_large', { field: 'image' });

async function readParts(request: FastifyRequest): Promise<Record<string, unknown>> {
  const fields = new Map<string, unknown>();
  for await (const part of request.parts()) {
    if (part.type === 'file') {
      const bytes = await part.toBuffer();
      if (part.file.truncated) throw pictureTooLarge();
      // A form whose file input is left empty still sends a part, without a file name.
      if (bytes.length > 0 || part.filename) fields.set(part.fieldname, bytes);
    } else {
      if (part.valueTruncated) throw new ApiError('body_too_large');
      // Browsers send each typed line break as CRLF.
      const { value } = part;
      fields.set(part.fieldname, typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value);
    }
  }
  return Object.fromEntries(fields);
}

async function readMultipart(request: FastifyRequest): Promise<Record<string, unknown>> {
  if (Number(request.headers['content-length']) > MAX_PICTURE_BYTES + MAX_BODY_BYTES) throw pictureTooLarge();
  try {
    return await readParts(request);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(
      (error as { statusCode?: number }).statusCode === 413 ? 'body_too_large' : 'invalid_input',
    );
  }
}

/** Makes a form's fields the request's body, so that one schema checks a form or JSON alike. */
export async function readForms(api: FastifyInstance): Promise<void> {
  await api.register(multipart, {
    throwFileSizeLimit: false,
    limits: { fileSize: MAX_PICTURE_BYTES, files: 1, fieldSize: MAX_BODY_BYTES, fields: 16, parts: 17 },
  });
  api.addHook('preValidation', async (request) => {
    if (request.isMultipart() && request.routeOptions.schema?.consumes?.includes('multipart/form-data')) {
      request.body = await readMultipart(request);
    }
  });
  api.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, Object.fromEntries(new URLSearchParams(body.toString()))),
  );
}

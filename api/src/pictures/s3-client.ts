import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { errorCodes } from '../error-codes';
import { ApiError } from '../http/api-error';
import type { S3Settings } from '../settings/services';

/**
 * `total` is for a whole call, its retries and the answer's body included. S3 asks its clients to repeat
 * a call that fails on its side, and every call here may be repeated.
 */
const PATIENCE = {
  request: { total: 5000, pauses: [50, 250] },
  command: { total: 120_000, pauses: [50, 250, 2000, 10_000] },
};

/** A visitor would rather be told at once; a backup would rather wait than start over. */
export type Patience = keyof typeof PATIENCE;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** A visitor is told that the service is unavailable; the message is for the log. */
export class StorageError extends ApiError {
  override name = 'StorageError';

  constructor(
    /** S3's own code, such as NoSuchKey, or else the network's. */
    readonly reason: string,
    /** Undefined if no answer came. */
    readonly status?: number,
  ) {
    super('unavailable');
    this.message = `The storage at S3_ENDPOINT ${status ? 'refused a call' : 'did not answer'} (${reason}).`;
  }
}

/** The text of each `tag` element. S3's answers are flat enough to need no parser. */
export function textsOf(xml: Buffer, tag: string): string[] {
  return [...xml.toString().matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, 'g'))].map(([, text = '']) =>
    text.replace(/&(?:#(\w+)|(\w+));/g, (whole, number: string | undefined, name: string) =>
      number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name] ?? whole),
    ),
  );
}

/** `path` is a file's name or a query, under the bucket. Returns the answer's body, or throws a StorageError. */
export type CallS3 = (method: string, path: string, body?: Buffer) => Promise<Buffer>;

export function s3Client(
  { endpoint, bucket, accessKey, secretKey, region }: S3Settings,
  patience: Patience = 'request',
): CallS3 {
  const { total, pauses } = PATIENCE[patience];
  const aws = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, region, service: 's3' });

  async function attempt(
    url: string,
    init: RequestInit,
    signal: AbortSignal,
  ): Promise<Buffer | StorageError> {
    try {
      const response = await fetch(await aws.sign(url, init), { signal, redirect: 'manual' });
      const body = Buffer.from(await response.arrayBuffer());
      if (response.ok) return body;
      return new StorageError(textsOf(body, 'Code')[0] ?? `HTTP ${response.status}`, response.status);
    } catch (error) {
      return new StorageError(signal.aborted ? 'timeout' : (errorCodes(error)[0] ?? 'network error'));
    }
  }

  return async (method, path, body) => {
    const url = `${endpoint}/${bucket}${path.startsWith('?') ? '' : '/'}${path}`;
    // Signing the content has the storage refuse a file that was damaged on the way.
    const hash = createHash('sha256').update(body ?? '');
    const init = {
      method,
      body: body as Buffer<ArrayBuffer> | undefined,
      headers: { 'x-amz-content-sha256': hash.digest('hex') },
    };
    const signal = AbortSignal.timeout(total);
    for (let retries = 0; ; retries++) {
      const result = await attempt(url, init, signal);
      if (!(result instanceof StorageError)) return result;
      const { status = 503 } = result;
      const pause = pauses[retries];
      if (pause === undefined || signal.aborted || (status < 500 && status !== 429)) throw result;
      await setTimeout(pause);
    }
  };
}

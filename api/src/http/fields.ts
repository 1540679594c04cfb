import { isBlank, MAX_LENGTH } from '@bouture/shared/contract';
import { z } from 'zod';
import { isDeliverable, normalAddress } from '../system/mail-address';

const MAX_ID = 2 ** 31 - 1;

/** PostgreSQL refuses NUL, and half a surrogate pair has no UTF-8 form. */
export const UNSTORABLE = /[\0\p{Surrogate}]/u;

export const requiredIfAbsent = {
  error: ({ input }: { input?: unknown }) => (input === undefined || input === '' ? 'required' : 'invalid'),
};

/** Trimmed and in NFC, and empty if none of it shows. Its length counts code points, so an emoji is not charged twice. */
export function textOrEmpty(maximum: number): z.ZodString {
  return z
    .string(requiredIfAbsent)
    .trim()
    .normalize('NFC')
    .refine((value) => !UNSTORABLE.test(value), 'characters')
    .overwrite((value) => (isBlank(value) ? '' : value))
    .check(({ value, issues }) => {
      if (value.length > maximum && Array.from(value).length > maximum) {
        issues.push({ code: 'too_big', origin: 'string', maximum, input: value });
      }
    })
    .meta({ maxLength: maximum });
}

export function text(maximum: number): z.ZodString {
  return textOrEmpty(maximum).min(1, 'required').meta({ maxLength: maximum });
}

/** An address to look an account up by. Some accounts have one that `email` refuses. */
export const knownEmail = z
  .string(requiredIfAbsent)
  .trim()
  .min(1, { error: 'required', abort: true })
  .overwrite(normalAddress)
  .max(MAX_LENGTH.email, { abort: true })
  .regex(z.regexes.html5Email, { error: 'email', abort: true });

/** An address to store. */
export const email = knownEmail.refine(isDeliverable, 'email');

/** Paths, queries and forms carry numbers as text. */
export function integer(minimum: number, maximum = MAX_ID): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
    z.int(requiredIfAbsent).min(minimum).max(maximum),
  );
}

/** A form or a query has no other way to leave a field out than to leave it empty. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z
    .preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())
    .optional();
}

export const id = integer(1);
export const idParams = z.object({ id });

export const upload = z
  .custom<Buffer>((value) => Buffer.isBuffer(value), requiredIfAbsent)
  .meta({ type: 'string', format: 'binary' });

/** An update answers to PUT, and to the POST with `?_method=PUT` that a form can send. */
export const UPDATE_METHODS = ['PUT', 'POST'];
export const methodOverride = z.object({ _method: z.literal('PUT').optional() });

export const noContent = z.undefined().describe('Done');

/** The answer of a call that only has to say that it worked. */
export const confirmationSchema = z.object({ message: z.string() });

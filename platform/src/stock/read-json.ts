import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import { Refusal } from '../refusal';
import { describeIssues } from '../releases/manifest';

export function validated<T>(file: string, schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Refusal(`${file} is not valid (${describeIssues(parsed.error)}).`);
}

export async function readJson<T>(file: string, schema: z.ZodType<T>): Promise<T> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)));
  } catch (error) {
    const form = 'JSON in UTF-8, with double quotes, and with no comment or trailing comma';
    throw new Refusal(`${file} cannot be read (${(error as Error).message}): it must be ${form}.`);
  }
  return validated(file, schema, json);
}

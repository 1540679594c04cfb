import { brokenPasswordRules } from '@bouture/shared/contract';
import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { requiredIfAbsent } from '../http/fields';
import { createQueue } from '../pictures/queue';

// A hash takes 19 MB and one of the four threads that files are read on, so a flood waits here, or is refused.
const twoAtATime = createQueue(2, 100);

export const newPassword = z.string(requiredIfAbsent).superRefine((password, context) => {
  for (const rule of brokenPasswordRules(password)) context.addIssue(rule);
});

/** Argon2id. In NFC, because keyboards differ in how they spell an accent. */
export function hashPassword(password: string): Promise<string> {
  return twoAtATime(() => hash(password.normalize(), { memoryCost: 19_456, timeCost: 2, parallelism: 1 }));
}

/** Takes as long without a hash as with one, so that timing does not tell who has an account. */
export async function isPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return twoAtATime(() => verify(passwordHash, password.normalize()));
  await hashPassword(password);
  return false;
}

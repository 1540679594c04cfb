import { ApiError } from '../http/api-error';
import { refund, spend } from '../http/rate-limits';
import type { Services } from '../services';
import { isPassword } from './passwords';
import { readAccount } from './queries';

/** A token alone, as on a computer left signed in, is not enough to take an account or to delete it. */
export async function confirmPassword(
  services: Services,
  userId: number,
  password: string,
  field: string,
): Promise<void> {
  // Counted as wrong until it is right, or guesses sent together would all get through.
  await spend(services, 'wrongPasswords', userId);
  const { passwordHash } = await readAccount(services.db, userId);
  if (!(await isPassword(password, passwordHash))) throw new ApiError('wrong_password', { field });
  await refund(services, 'wrongPasswords', userId);
}

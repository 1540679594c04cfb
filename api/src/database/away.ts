import { errorCodes } from '../error-codes';

/** A connection's failure, or a server that is stopping or starting. */
export function isDatabaseAway(error: unknown): boolean {
  return errorCodes(error).some((code) => /^(ECONNREFUSED|08|57P0)/.test(code));
}

import { errorCodes } from './error-codes';

/** Node's two, and PostgreSQL's disk_full. */
const CODES = ['ENOSPC', 'EDQUOT', '53100'];

export function isDiskFull(error: unknown): boolean {
  return errorCodes(error).some((code) => CODES.includes(code));
}

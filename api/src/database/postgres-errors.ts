import { DrizzleQueryError } from 'drizzle-orm';
import { StartupError } from '../system/startup-error';

/** One sentence on why PostgreSQL cannot be used. Of the URL it repeats only the host, never the password. */
export function explainPostgres(url: string, error: Error): StartupError {
  const cause = (
    error instanceof DrizzleQueryError ? (error.cause ?? error) : error
  ) as NodeJS.ErrnoException;
  const { host } = new URL(url);
  const server = host ? `PostgreSQL at ${host}` : 'PostgreSQL';
  const reason = cause.message.replace(/\s+/g, ' ');
  // The driver gives this failure no code.
  const code = reason.includes('does not support SSL') ? 'NO_TLS' : cause.code;
  const silent = `${server} does not answer: start it, or correct the address in DATABASE_URL.`;
  const untrusted = `${server} has a certificate from an authority that this machine does not know: add sslrootcert=FILE to DATABASE_URL, with your provider's certificate.`;
  const sentences: Record<string, string> = {
    DEPTH_ZERO_SELF_SIGNED_CERT: untrusted,
    SELF_SIGNED_CERT_IN_CHAIN: untrusted,
    UNABLE_TO_GET_ISSUER_CERT_LOCALLY: untrusted,
    UNABLE_TO_VERIFY_LEAF_SIGNATURE: untrusted,
    ERR_TLS_CERT_ALTNAME_INVALID: `${server} has a certificate for another name: use that name in DATABASE_URL, or sslmode=verify-ca.`,
    NO_TLS: `${server} does not speak TLS: turn it on there, or put sslmode=disable in DATABASE_URL.`,
    '28000': `${server} turns this connection down (${reason}): if it wants TLS, put sslmode=require in DATABASE_URL, or else check the user and the allowed addresses.`,
    EAI_AGAIN: silent,
    ECONNREFUSED: silent,
    EHOSTUNREACH: silent,
    ENOTFOUND: silent,
    ETIMEDOUT: silent,
    '28P01': `${server} refuses this user or password: correct them in DATABASE_URL.`,
    '3D000': `${server} has no database of that name: create it, or correct DATABASE_URL.`,
    '42501': `${server} does not let this user create tables: make it the owner of the database of DATABASE_URL.`,
    '42P07': `${server} holds another program's tables in that database: set DATABASE_URL to an empty one.`,
    '57P03': `${server} is starting or stopping: try again when it is ready.`,
  };
  const other = `${server} cannot be used (${reason}): check it, and DATABASE_URL.`;
  return new StartupError(sentences[code ?? ''] ?? other, { cause });
}

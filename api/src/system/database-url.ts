import { accessSync, constants } from 'node:fs';
import { refuse, valueOf, type Environment } from './environment';
import { StartupError } from './startup-error';

/** The driver cannot try one way and then the other, so `allow` and `prefer` keep to their first. */
const MODES = new Map([
  ['disable', 'disable'],
  ['allow', 'disable'],
  ['prefer', 'require'],
  ['require', 'require'],
  ['no-verify', 'require'],
  ['verify-ca', 'verify-ca'],
  ['verify-full', 'verify-full'],
]);

const FILES = { sslrootcert: 'PGSSLROOTCERT', sslcert: 'PGSSLCERT', sslkey: 'PGSSLKEY' };

function checkReadable(parameter: string, file: string): void {
  try {
    accessSync(file, constants.R_OK);
  } catch {
    throw new StartupError(
      `The ${parameter} of DATABASE_URL, ${JSON.stringify(file)}, cannot be read: correct its path or its rights.`,
    );
  }
}

/** Rewrites the URL's TLS parameters so that the driver gives them the meaning that they have for psql. */
export function withLibpqTls(url: string, env: Environment): string {
  const [address = '', ...search] = url.split('?');
  const query = new URLSearchParams(search.join('?'));
  const given = (parameter: string, variable: string): string | undefined =>
    query.get(parameter) ?? valueOf(env, variable);

  const trustsSystem = given('sslrootcert', FILES.sslrootcert) === 'system';
  const asked = given('sslmode', 'PGSSLMODE') ?? (trustsSystem ? 'verify-full' : undefined);
  if (asked === undefined) return url;
  const mode =
    MODES.get(asked) ?? refuse('The sslmode of DATABASE_URL', asked, 'disable, require or verify-full');

  for (const [parameter, variable] of Object.entries(FILES)) {
    const file = given(parameter, variable);
    query.delete(parameter);
    if (!file || mode === 'disable' || (parameter === 'sslrootcert' && trustsSystem)) continue;
    checkReadable(parameter, file);
    query.set(parameter, file);
  }
  if (mode === 'verify-ca' && !trustsSystem && !query.has('sslrootcert')) {
    throw new StartupError(
      "DATABASE_URL has sslmode=verify-ca and no authority: add sslrootcert=FILE, with your provider's certificate.",
    );
  }
  // Anyone can get a certificate from a public authority, so there only the host's name proves anything.
  query.set('sslmode', trustsSystem && mode !== 'disable' ? 'verify-full' : mode);
  query.set('uselibpqcompat', 'true');
  return `${address}?${query.toString()}`;
}

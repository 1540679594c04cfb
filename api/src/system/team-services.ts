import { valueOf, type Environment } from './environment';
import { StartupError } from './startup-error';

/** The address of each team's own server, by its name. */
export type TeamServices = ReadonlyMap<string, URL>;

const EXAMPLE = 'seeds=http://127.0.0.1:4000';

/** No message quotes an address, which may hold a password. */
function readPair(pair: string, place: number): [string, URL] {
  const [, name, address = ''] = /^([\w.-]+)=(.*)$/.exec(pair) ?? [];
  if (name === undefined) {
    throw new StartupError(
      `Entry ${place} of SERVICES cannot be read: write a name, "=" and an address, such as ${EXAMPLE}, with commas between entries.`,
    );
  }
  if (!/^[a-z][a-z\d-]*$/.test(name)) {
    throw new StartupError(
      `SERVICES cannot name a service "${name}": start with a letter, and use lower-case letters, digits and hyphens.`,
    );
  }
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!url || url.href !== url.origin + url.pathname) {
    throw new StartupError(
      `The address of "${name}" in SERVICES cannot be used: start it with http:// or https://, and leave out any password or query, as in ${EXAMPLE}.`,
    );
  }
  return [name, url];
}

export function readTeamServices(env: Environment): TeamServices {
  // An env file may keep the quotes around a value.
  const text = (valueOf(env, 'SERVICES') ?? '').replaceAll(/["']/g, '').replaceAll(/\s*=\s*/g, '=');
  const services = new Map<string, URL>();
  for (const [index, pair] of (text.match(/[^\s,;]+/g) ?? []).entries()) {
    const [name, url] = readPair(pair, index + 1);
    if (services.has(name)) throw new StartupError(`SERVICES names "${name}" twice: keep one address.`);
    services.set(name, url);
  }
  return services;
}

import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { refuse, valueOf, type Environment } from './environment';
import { readServiceSettings, type ServiceSettings } from './service-settings';
import { StartupError } from './startup-error';
import { readTeamServices, type TeamServices } from './team-services';

export { readStoreServices, type PusherSettings, type S3Settings } from './service-settings';

export interface Settings extends ServiceSettings {
  /** 0 picks a free port. */
  port: number;
  host: string;
  /** An origin, without a trailing slash. */
  publicUrl: string | undefined;
  /** Absolute. */
  dataDir: string;
  /** `true` trusts the direct peer, whoever it is; a list names the proxies' addresses or ranges. */
  trustProxy: boolean | string[];
  /** Origins that a browser may connect to besides the site. */
  cspOrigins: string[];
  /** Without them, the map draws its own outline. */
  mapTiles: { url: string; credit: string } | undefined;
  mailFrom: string;
  /** Who is told of a failing release. With none, the moderators are. */
  operatorEmails: string[];
  moderation: 'review' | 'auto';
  rateLimits: boolean;
  teamServices: TeamServices;
  /** A secret. Without it, nothing is measured. */
  metricsToken: string | undefined;
  /** `info` adds a line for each request. */
  logLevel: 'info' | 'warn' | 'error';
}

function readChoice<const Choice extends string>(
  env: Environment,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  const value = valueOf(env, name) ?? choices[0];
  return choices.find((choice) => choice === value) ?? refuse(name, value, choices.join(' or '));
}

function readPort(env: Environment): number {
  const value = valueOf(env, 'PORT') ?? '3000';
  if (!/^\d+$/.test(value) || Number(value) > 65_535) refuse('PORT', value, 'a number from 0 to 65535');
  return Number(value);
}

function readPublicUrl(env: Environment): string | undefined {
  const value = valueOf(env, 'PUBLIC_URL');
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    refuse('PUBLIC_URL', value, 'an address without a path, such as https://plants.example.org');
  }
  return url.origin;
}

function isAddressOrRange(value: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(value) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits) <= (version === 4 ? 32 : 128);
}

function readTrustProxy(env: Environment): Settings['trustProxy'] {
  const value = valueOf(env, 'TRUST_PROXY') ?? 'false';
  if (['false', 'off', '0'].includes(value)) return false;
  if (['true', 'on', '1'].includes(value)) return true;
  const proxies = value.split(',').map((proxy) => proxy.trim());
  if (proxies.every(isAddressOrRange)) return proxies;
  return refuse('TRUST_PROXY', value, "true, false or your proxies' addresses, such as 127.0.0.1,10.0.0.0/8");
}

/** An item is never repeated in the error, since a tracker's whole address holds its key. */
function readCspOrigins(env: Environment): string[] {
  const origins = (valueOf(env, 'CSP_ORIGINS') ?? '').split(/[\s,]+/).filter(Boolean);
  if (origins.every((origin) => /^(http|ws)s?:\/\/(\*\.)?[a-z\d.-]+(:\d+)?\/?$/i.test(origin)))
    return origins.map((origin) => origin.replace(/\/$/, ''));
  throw new StartupError(
    'CSP_ORIGINS has an item that is no origin: set it to a list such as https://errors.example.org.',
  );
}

/** The address is never repeated in the error, since it may hold a key. */
function readMapTiles(env: Environment): Settings['mapTiles'] {
  const url = valueOf(env, 'MAP_TILES_URL');
  if (url === undefined) return undefined;
  const [, host] = /^https?:\/\/(?:\{s\}\.)?([a-z\d.-]+)(?::\d+)?\/\S*$/i.exec(url) ?? [];
  const unknown = url.replace(/\{[srxyz]\}/g, '');
  if (host && ['{z}', '{x}', '{y}'].every((part) => url.includes(part)) && !/[{}]/.test(unknown))
    return { url, credit: valueOf(env, 'MAP_TILES_CREDIT') ?? `© ${host}` };
  throw new StartupError(
    'MAP_TILES_URL cannot be read: set it to an address such as https://tiles.example.org/{z}/{x}/{y}.png.',
  );
}

function readMailFrom(env: Environment): string {
  if (valueOf(env, 'SMTP_URL') && !valueOf(env, 'MAIL_FROM')) {
    throw new StartupError(
      'SMTP_URL is set, and mail servers refuse an unknown sender: set MAIL_FROM as well.',
    );
  }
  const value = valueOf(env, 'MAIL_FROM') ?? 'no-reply@localhost';
  if (/^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/.test(value)) return value;
  return refuse('MAIL_FROM', value, 'an address, such as "Bouture <hello@example.org>"');
}

/** A list as a mail program writes it, with names or without, or as a shell does, with spaces. */
function readOperatorEmails(env: Environment): string[] {
  const value = valueOf(env, 'OPERATOR_EMAIL');
  if (value === undefined) return [];
  const addresses = value
    .replace(/(?:"[^"]*"\s*|[^<>@,;"]*)<([^<>]*)>/g, ' $1 ')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const isAddress = (text: string): boolean =>
    /^[\p{L}\d][\p{L}\d_.+'=&%-]*@[\p{L}\d-]+(\.[\p{L}\d-]+)*$/u.test(text);
  if (addresses.length === 0 || !addresses.every(isAddress))
    refuse('OPERATOR_EMAIL', value, 'one address or several, such as "lea@example.org, tom@example.org"');
  return [...new Map(addresses.map((address) => [address.toLowerCase(), address])).values()];
}

function readMetricsToken(env: Environment): string | undefined {
  const value = valueOf(env, 'METRICS_TOKEN');
  if (value === undefined || /^[!-~]{16,}$/.test(value)) return value;
  throw new StartupError(
    'METRICS_TOKEN needs 16 ASCII characters or more, without a space: make one with `openssl rand -hex 16`.',
  );
}

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIP(host) === 4 && host.startsWith('127.'));
}

/** On a local machine someone reads the terminal, which request lines would flood. */
function readLogLevel(env: Environment, publicUrl: string | undefined): Settings['logLevel'] {
  const isLocal = publicUrl === undefined || isLoopback(new URL(publicUrl).hostname);
  return readChoice(env, 'LOG_LEVEL', isLocal ? ['warn', 'info', 'error'] : ['info', 'warn', 'error']);
}

export function readDataDir(env: Environment): string {
  return resolve(valueOf(env, 'DATA_DIR') ?? '.data');
}

/** Throws a StartupError that names the first setting at fault. */
export function readSettings(env: Environment): Settings {
  const host = valueOf(env, 'HOST') ?? '127.0.0.1';
  const publicUrl = readPublicUrl(env);
  if (!isLoopback(host) && publicUrl === undefined) {
    throw new StartupError(
      `HOST is ${JSON.stringify(host)}, so links in mail need the site's address: set PUBLIC_URL as well.`,
    );
  }
  return {
    port: readPort(env),
    host,
    publicUrl,
    dataDir: readDataDir(env),
    ...readServiceSettings(env),
    trustProxy: readTrustProxy(env),
    cspOrigins: readCspOrigins(env),
    mapTiles: readMapTiles(env),
    mailFrom: readMailFrom(env),
    operatorEmails: readOperatorEmails(env),
    moderation: readChoice(env, 'MODERATION', ['review', 'auto']),
    rateLimits: readChoice(env, 'RATE_LIMITS', ['on', 'off']) === 'on',
    teamServices: readTeamServices(env),
    metricsToken: readMetricsToken(env),
    logLevel: readLogLevel(env, publicUrl),
  };
}

import { withLibpqTls } from './database-url';
import { refuse, valueOf, type Environment } from './environment';
import { StartupError } from './startup-error';

export interface S3Settings {
  /** Without a trailing slash. */
  endpoint: string;
  bucket: string;
  accessKey: string;
  secretKey: string;
  region: string;
}

export interface PusherSettings {
  appId: string;
  key: string;
  secret: string;
  cluster: string;
}

/** Each holds a secret: never print it. Undefined stands for the embedded default. */
export interface ServiceSettings {
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  s3: S3Settings | undefined;
  pusher: PusherSettings | undefined;
}

function readSecretUrl(env: Environment, name: string, scheme: RegExp, example: string): string | undefined {
  const value = valueOf(env, name);
  if (value === undefined) return undefined;
  const url = scheme.test(value) && URL.canParse(value) ? new URL(value) : undefined;
  // A bare / ? or # in a password ends the host early, and part of the password would pass for the address.
  if (url && !`${url.pathname}${url.search}${url.hash}`.includes('@')) return value;
  throw new StartupError(
    `${name} cannot be read: set it to ${example}, with any sign in the password percent-encoded.`,
  );
}

/** All of them or none: half a service would silently fall back on the embedded one. */
function readGroup<Name extends string>(env: Environment, names: Name[]): Record<Name, string> | undefined {
  const given = names.find((name) => valueOf(env, name) !== undefined);
  if (given === undefined) return undefined;
  const missing = names.filter((name) => valueOf(env, name) === undefined);
  if (missing.length > 0) {
    throw new StartupError(`${given} is not enough by itself: set ${missing.join(', ')} as well.`);
  }
  return Object.fromEntries(names.map((name) => [name, valueOf(env, name)])) as Record<Name, string>;
}

function readS3(env: Environment): S3Settings | undefined {
  const group = readGroup(env, ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY', 'S3_SECRET_KEY']);
  if (!group) return undefined;
  const url = URL.canParse(group.S3_ENDPOINT) ? new URL(group.S3_ENDPOINT) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}${url.pathname}`) {
    throw new StartupError(
      'S3_ENDPOINT cannot be read: set it to an address without keys, such as https://s3.example.org.',
    );
  }
  if (!/^[\w][\w.-]*$/.test(group.S3_BUCKET)) refuse('S3_BUCKET', group.S3_BUCKET, 'a bucket’s bare name');
  return {
    endpoint: url.href.replace(/\/+$/, ''),
    bucket: group.S3_BUCKET,
    accessKey: group.S3_ACCESS_KEY,
    secretKey: group.S3_SECRET_KEY,
    region: valueOf(env, 'S3_REGION') ?? 'us-east-1',
  };
}

function readPusher(env: Environment): PusherSettings | undefined {
  const group = readGroup(env, ['PUSHER_APP_ID', 'PUSHER_KEY', 'PUSHER_SECRET']);
  if (!group) return undefined;
  const cluster = valueOf(env, 'PUSHER_CLUSTER') ?? 'mt1';
  // It becomes part of a host name, and of the CSP.
  if (!/^[a-z\d-]+$/.test(cluster)) refuse('PUSHER_CLUSTER', cluster, 'a cluster’s name, such as mt1 or eu');
  return { appId: group.PUSHER_APP_ID, key: group.PUSHER_KEY, secret: group.PUSHER_SECRET, cluster };
}

/** All that a release command needs. */
export function readStoreServices(env: Environment): Pick<ServiceSettings, 'databaseUrl' | 's3'> {
  const example = 'postgres://user:password@host/database';
  const url = readSecretUrl(env, 'DATABASE_URL', /^postgres(ql)?:\/\//, example);
  return { databaseUrl: url && withLibpqTls(url, env), s3: readS3(env) };
}

export function readServiceSettings(env: Environment): ServiceSettings {
  return {
    ...readStoreServices(env),
    smtpUrl: readSecretUrl(env, 'SMTP_URL', /^smtps?:\/\/[^/]/, 'smtps://user:password@host'),
    pusher: readPusher(env),
  };
}

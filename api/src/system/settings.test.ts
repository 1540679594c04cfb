import { resolve } from 'node:path';
import { readSettings } from './settings';
import { StartupError } from './startup-error';

test('an operator who sets nothing gets a reviewed, rate-limited site on loopback', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: undefined,
    dataDir: resolve('.data'),
    trustProxy: false,
    moderation: 'review',
    rateLimits: true,
    logLevel: 'warn',
  });
});

test('an operator’s settings are all taken', () => {
  const settings = readSettings({
    PORT: '0',
    HOST: '0.0.0.0',
    PUBLIC_URL: 'https://plants.example.org/',
    TRUST_PROXY: '127.0.0.1, 10.0.0.0/8',
    DATA_DIR: 'elsewhere',
    DATABASE_URL: 'postgresql://lea:a%2Fb@db/plants?sslmode=verify-full',
    MAIL_FROM: 'Plants <hello@example.org>',
    MODERATION: 'auto',
    RATE_LIMITS: 'off',
  });
  expect(settings).toEqual({
    port: 0,
    host: '0.0.0.0',
    publicUrl: 'https://plants.example.org',
    trustProxy: ['127.0.0.1', '10.0.0.0/8'],
    dataDir: resolve('elsewhere'),
    databaseUrl: 'postgresql://lea:a%2Fb@db/plants?sslmode=verify-full&uselibpqcompat=true',
    cspOrigins: [],
    mailFrom: 'Plants <hello@example.org>',
    operatorEmails: [],
    moderation: 'auto',
    rateLimits: false,
    teamServices: new Map(),
    logLevel: 'info',
  });
});

test.each([
  'lea@example.org,tom@example.org',
  ' lea@example.org ; tom@example.org; ',
  'lea@example.org tom@example.org',
  'Lea@Example.org\r\nlea@example.org\r\ntom@example.org',
  '"Martin, Léa" <lea@example.org>, Tom O’Neil <tom@example.org>',
])('an operator who lists two addresses as %j is mailed at both', (list) => {
  expect(readSettings({ OPERATOR_EMAIL: list }).operatorEmails).toEqual([
    'lea@example.org',
    'tom@example.org',
  ]);
});

test('an operator on her own machine gets request lines only if she asks', () => {
  expect(readSettings({ PUBLIC_URL: 'http://localhost:8080' }).logLevel).toBe('warn');
  expect(readSettings({ LOG_LEVEL: 'info' }).logLevel).toBe('info');
});

test.each([
  ['PORT', 'http', 'a number from 0 to 65535'],
  ['PORT', '65536', 'a number from 0 to 65535'],
  ['LOG_LEVEL', 'loud', 'warn or info or error'],
  ['HOST', '0.0.0.0', 'set PUBLIC_URL'],
  ['PUBLIC_URL', 'plants.example.org', 'such as https://'],
  ['PUBLIC_URL', 'https://example.org/plants', 'without a path'],
  ['TRUST_PROXY', '10.0.0.0/33', 'true, false or'],
  ['MAIL_FROM', 'a@example.org\nBcc: b@example.org', 'an address'],
  ['OPERATOR_EMAIL', 'lea', 'one address or several'],
  ['OPERATOR_EMAIL', ',', 'one address or several'],
  ['OPERATOR_EMAIL', 'lea@example.org, tom.example.org', 'one address or several'],
  ['OPERATOR_EMAIL', 'lea@example,org', 'one address or several'],
  ['OPERATOR_EMAIL', 'a@example.org\nBcc: b@example.org', 'one address or several'],
  ['MODERATION', 'none', 'review or auto'],
  ['RATE_LIMITS', 'no', 'on or off'],
  ['DATABASE_URL', 'localhost/plants', 'postgres://user'],
  ['S3_BUCKET', 'plants', 'set S3_ENDPOINT, S3_ACCESS_KEY, S3_SECRET_KEY as well'],
  ['SMTP_URL', 'mail.example.org:587', 'smtps://user'],
  ['SMTP_URL', 'smtp://mail:587', 'set MAIL_FROM as well'],
  ['PUSHER_KEY', 'key', 'set PUSHER_APP_ID, PUSHER_SECRET as well'],
])('an operator who sets %s to %j reads one sentence with the cure', (name, value, cure) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(StartupError);
  expect(read).toThrow(new RegExp(`^${name} .+: .*${cure}.*\\.$`));
});

test.each([
  'mysql://lea:secret@db/plants',
  'postgres://lea:secret@db:port/plants',
  'postgres://lea:12/secret@db/plants',
  'postgres://lea:12#secret@db/plants',
])('an operator who sets DATABASE_URL to %s is refused, and not shown her password', (DATABASE_URL) => {
  expect(() => readSettings({ DATABASE_URL })).toThrow(/^DATABASE_URL cannot be read(?!.*secret)/);
});

const S3 = {
  S3_ENDPOINT: 'https://s3.example.org/',
  S3_BUCKET: 'plants',
  S3_ACCESS_KEY: 'a',
  S3_SECRET_KEY: 's',
};
const PUSHER = { PUSHER_APP_ID: '1', PUSHER_KEY: 'k', PUSHER_SECRET: 's' };

test('an operator who names her services gets their default region and cluster', () => {
  expect(
    readSettings({ ...S3, ...PUSHER, SMTP_URL: 'smtp://mail:587', MAIL_FROM: 'a@example.org' }),
  ).toMatchObject({
    smtpUrl: 'smtp://mail:587',
    s3: {
      endpoint: 'https://s3.example.org',
      bucket: 'plants',
      accessKey: 'a',
      secretKey: 's',
      region: 'us-east-1',
    },
    pusher: { appId: '1', key: 'k', secret: 's', cluster: 'mt1' },
  });
});

test.each([
  ['S3_ENDPOINT', 's3.example.org'],
  ['S3_ENDPOINT', 'https://key:secret@s3.example.org'],
  ['S3_BUCKET', 's3://plants'],
  ['PUSHER_CLUSTER', 'eu; script-src *'],
  ['SMTP_URL', 'smtps://lea:12/secret@mail'],
])('an operator who sets %s to %j is refused, and shown no secret', (name, value) => {
  expect(() => readSettings({ ...S3, ...PUSHER, [name]: value })).toThrow(
    new RegExp(`^${name} cannot be (?!.*secret)`),
  );
});

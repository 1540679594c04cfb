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
    databaseUrl: 'postgresql://lea:a%2Fb@db/plants?sslmode=verify-full',
    mailFrom: 'Plants <hello@example.org>',
    moderation: 'auto',
    rateLimits: false,
  });
});

test.each([
  ['PORT', 'http', 'a number from 0 to 65535'],
  ['PORT', '65536', 'a number from 0 to 65535'],
  ['HOST', '0.0.0.0', 'set PUBLIC_URL'],
  ['PUBLIC_URL', 'plants.example.org', 'such as https://'],
  ['PUBLIC_URL', 'https://example.org/plants', 'without a path'],
  ['TRUST_PROXY', '10.0.0.0/33', 'true, false or'],
  ['MAIL_FROM', 'a@example.org\nBcc: b@example.org', 'an address'],
  ['MODERATION', 'none', 'review or auto'],
  ['RATE_LIMITS', 'no', 'on or off'],
  ['DATABASE_URL', 'localhost/plants', 'postgres://user'],
  ['S3_BUCKET', 'plants', 'unset it'],
  ['SMTP_URL', 'smtp://localhost', 'unset it'],
  ['PUSHER_KEY', 'key', 'unset it'],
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

import { appendFile, chown, copyFile, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connectToPostgres } from '@bouture/api/database-connection';
import { readStoreServices } from '@bouture/api/settings';
import { jest } from '@jest/globals';
import { startTestServer } from '../testing/server';
import { startMailpit, startPostgres } from '../testing/services';
import { makeCertificates } from '../testing/services/certificates';

let folder, files, managed, authority;

async function usesTls(url, env = {}) {
  const { query, close } = await connectToPostgres(
    readStoreServices({ DATABASE_URL: url, ...env }).databaseUrl,
  );
  const [{ ssl }] = await query('select ssl from pg_stat_ssl where pid = pg_backend_pid()').finally(close);
  return ssl;
}

const at = (host, query) => `${managed.url.replace('127.0.0.1', host)}${query.replace('CA', authority)}`;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'bouture tls-'));
  files = makeCertificates(folder);
  authority = encodeURIComponent(files.authority);
  managed = await startPostgres();
  await managed.restart(async (data) => {
    const { uid, gid } = await stat(data);
    for (const [from, name] of [
      [files.certificate, 'server.crt'],
      [files.key, 'server.key'],
    ]) {
      await copyFile(from, join(data, name));
      await chown(join(data, name), uid, gid);
    }
    await appendFile(join(data, 'postgresql.conf'), 'ssl = on\n');
    await writeFile(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  });
}, 60_000);

afterAll(async () => {
  await managed?.stop();
  await rm(folder, { recursive: true });
});

test.each([
  ['127.0.0.1', '?sslmode=require', {}],
  ['127.0.0.1', '?sslmode=prefer', {}],
  ['127.0.0.1', '?sslmode=no-verify', {}],
  ['127.0.0.1', '', { PGSSLMODE: 'require' }],
  ['127.0.0.1', '?sslmode=require&sslrootcert=CA', {}],
  ['127.0.0.1', '?sslmode=verify-ca&sslrootcert=CA', {}],
  ['localhost', '?sslmode=verify-full&sslrootcert=CA', {}],
])(
  'an operator reaches a database with a private authority at %s%s %j, unwarned',
  async (host, query, env) => {
    const warn = jest.spyOn(process, 'emitWarning');
    expect(await usesTls(at(host, query), env)).toBe(true);
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  },
);

test.each([
  ['127.0.0.1', '', /turns this connection down .* put sslmode=require/],
  ['localhost', '?sslmode=verify-full', /authority that this machine does not know: add sslrootcert=FILE/],
  ['localhost', '?sslrootcert=system', /authority that this machine does not know/],
  ['127.0.0.1', '?sslmode=verify-full&sslrootcert=CA', /certificate for another name/],
  ['127.0.0.1', '?sslmode=verify-ca', /no authority: add sslrootcert=FILE/],
  ['127.0.0.1', '?sslmode=require&sslrootcert=/nowhere.crt', /"\/nowhere.crt", cannot be read/],
  ['127.0.0.1', '?sslmode=required', /cannot be "required": set it to disable, require or verify-full/],
])('an operator who gives %s%s gets the cure in one sentence', async (host, query, cure) => {
  const error = await usesTls(at(host, query)).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'StartupError', message: expect.stringMatching(cure) });
  expect(error.message).not.toContain(new URL(managed.url).password);
});

test('an operator who asks for TLS is never connected in the clear', async () => {
  const plain = process.env.TEST_DATABASE_URL;
  await expect(usesTls(`${plain}?sslmode=require`)).rejects.toThrow(/does not speak TLS/);
  expect(await usesTls(`${plain}?sslmode=allow`)).toBe(false);
});

test.each([
  ['smtps://', '', '--smtp-require-tls'],
  ['smtp://', '?requireTLS=true', '--smtp-require-starttls'],
])(
  'a site logs in to its mail server at %s…%s, and keeps the mail while its password is wrong',
  async (scheme, query, demand) => {
    const password = 'p@ss/wörd#1';
    await writeFile(join(folder, 'logins'), `bouture:${password}\n`);
    const mailpit = await startMailpit([
      demand,
      `--smtp-tls-cert=${files.certificate}`,
      `--smtp-tls-key=${files.key}`,
      `--smtp-auth-file=${join(folder, 'logins')}`,
    ]);
    const received = async () => (await (await fetch(`${mailpit.url}/api/v1/messages`)).json()).messages;
    const dataDir = await mkdtemp(join(folder, 'data-'));
    const name = `mail_${query.length}`;
    const database = await connectToPostgres(
      readStoreServices({ DATABASE_URL: at('127.0.0.1', '?sslmode=require') }).databaseUrl,
    );
    await database.query(`create database ${name}`).finally(database.close);

    async function serving(secret, work) {
      const env = {
        DATABASE_URL: at('localhost', '?sslmode=verify-full&sslrootcert=CA').replace(
          '/postgres?',
          `/${name}?`,
        ),
        SMTP_URL: `${scheme}bouture:${encodeURIComponent(secret)}@localhost:${new URL(mailpit.smtpUrl).port}${query}`,
        MAIL_FROM: 'hello@example.org',
        NODE_EXTRA_CA_CERTS: files.authority,
      };
      const server = await startTestServer(dataDir, { env, args: ['start', '--api-only'] });
      await work(server).finally(() => server.stop());
    }

    try {
      await serving('wrong', async (server) => {
        await fetch(`${server.url}/api/users`, {
          method: 'POST',
          body: new URLSearchParams({ name: 'Léa', email: 'lea@example.org', password: 'Ab1!cd' }),
        });
        while (!/"level":"error".*535/.test(server.output())) await setTimeout(50);
        expect(await received()).toEqual([]);
      });
      await serving(password, async () => {
        while ((await received()).length === 0) await setTimeout(50);
      });
      expect(await received()).toMatchObject([{ Username: 'bouture', To: [{ Address: 'lea@example.org' }] }]);
    } finally {
      await mailpit.stop();
    }
  },
  90_000,
);

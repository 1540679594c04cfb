import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { BlockList } from 'node:net';
import { join } from 'node:path';
import { CHECKOUT } from '@bouture/platform/testing/server';
import { freePort, startNginx, startPostgres } from '@bouture/platform/testing/services';
import { expect } from '@playwright/test';
import { copyContext, createContainer, dockerCompose, servicesOf } from './compose';
import { APPS, liveVersions } from './live-versions';
import { test } from './scratch';
import { succeeds } from './terminal';
import { fetchComposed } from '../support/composed';
import { SLOW } from '../support/tags';

test('Compose has a service for each app, and publishes only nginx, to this machine', async () => {
  const services = await servicesOf();
  expect(Object.keys(services).sort()).toEqual([...APPS, 'api', 'nginx', 'postgres'].sort());
  for (const app of APPS) {
    const { build } = services.shell;
    expect(services[app]).toEqual({ ...services.shell, build: { ...build, args: { APP: app } } });
  }
  const published = Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.map(({ host_ip }) => [name, host_ip]),
  );
  expect(published).toEqual([['nginx', '127.0.0.1']]);
  expect(services.nginx.volumes).toMatchObject([{ source: 'site', target: '/data/site', read_only: true }]);
  expect(services.api.environment.PGPASSWORD).toBe(services.postgres.environment.POSTGRES_PASSWORD);
});

test('the production services’ settings reach every copy of the API, and nginx gets no secret', async () => {
  const names = [
    ...['ENDPOINT', 'BUCKET', 'ACCESS_KEY', 'SECRET_KEY', 'REGION'].map((name) => `S3_${name}`),
    ...['APP_ID', 'KEY', 'SECRET', 'CLUSTER'].map((name) => `PUSHER_${name}`),
    ...['SMTP_URL', 'MAIL_FROM', 'OPERATOR_EMAIL', 'LOG_LEVEL', 'METRICS_TOKEN'],
  ];
  const given = Object.fromEntries(names.map((name) => [name, `my ${name}`]));
  const json = await succeeds(
    dockerCompose(['config', '--format', 'json'], { POSTGRES_PASSWORD: 'secret', ...given }),
  );
  const { api, nginx, shell } = JSON.parse(json).services;
  expect(api.environment).toMatchObject(given);
  // An app publishes into the same store, and knows nothing else.
  const { SOURCE_COMMIT, ...store } = shell.environment;
  expect([SOURCE_COMMIT, api.environment]).toMatchObject(['', store]);
  expect(names.filter((name) => name in store)).toEqual(names.filter((name) => name.startsWith('S3_')));
  expect(names.filter((name) => name in nginx.environment)).toEqual(['PUSHER_KEY', 'PUSHER_CLUSTER']);
  // A fixed name or a published port would make `--scale api=2` fail.
  expect([api.container_name, api.ports]).toEqual([undefined, undefined]);
});

test('by default, nginx believes a proxy on the host, at any gateway that Docker picks, and nobody on the internet', async () => {
  const trusted = new BlockList();
  for (const range of (await servicesOf()).nginx.environment.TRUSTED_PROXY.split(','))
    trusted.addSubnet(range.split('/')[0], Number(range.split('/')[1]));
  const addresses = ['172.18.0.1', '172.31.0.1', '192.168.16.1', '192.0.2.1'];
  expect(addresses.map((address) => trusted.check(address))).toEqual([true, true, true, false]);
});

test('a backup made in the checkout reaches neither git nor an image', async ({ scratch }) => {
  const names = ['plants.tar.gz', 'plants.tar.gz.0a1b2c3d.part'].map((name) => `test-${name}`);
  try {
    for (const name of names) await writeFile(join(CHECKOUT, name), '');
    const ignored = execFileSync('git', ['check-ignore', ...names], { cwd: CHECKOUT, encoding: 'utf8' });
    expect(ignored.trim().split('\n')).toEqual(names);
    await copyContext(join(scratch, 'context'));
    const copied = await readdir(join(scratch, 'context'));
    expect(copied.filter((name) => ['Dockerfile', ...names].includes(name))).toEqual(['Dockerfile']);
  } finally {
    for (const name of names) await rm(join(CHECKOUT, name), { force: true });
  }
});

test('Compose starts nothing until the operator has chosen a database password', async () => {
  const { code, output } = await dockerCompose(['config', '--quiet'], {}).ended;
  expect(code).not.toBe(0);
  expect(output).toMatch(/POSTGRES_PASSWORD.*\.env/);
});

// The other remote's service differs from these by its APP alone, as the first test shows.
const BUILT = ['mf-account', 'mf-catalogue', 'mf-chat', 'shell'];

test(
  "the images' own steps run the site, where a team deploys chat alone and a rollback lasts",
  { tag: SLOW },
  async ({ scratch, page }) => {
    await copyContext(join(scratch, 'context'));
    const services = await servicesOf();
    const apps = {};
    for (const app of BUILT) apps[app] = await createContainer(scratch, services[app]);

    await test.step('remotes that start before the shell are published after it', async () => {
      const remotes = BUILT.filter((app) => app !== 'shell').map((app) => apps[app].exec());
      await Promise.all(remotes.map((remote) => remote.printed(/Waiting/)));
      await succeeds(apps.shell.exec());
      await Promise.all(remotes.map(succeeds));
    });

    const postgres = await startPostgres();
    let nginx;
    try {
      // Only the addresses differ from the file's.
      const database = new URL(postgres.url);
      const PORT = String(await freePort());
      const api = await createContainer(scratch, services.api, {
        HOST: '127.0.0.1',
        PORT,
        DATABASE_URL: postgres.url.replace(`:${database.password}`, ''),
        PGPASSWORD: database.password,
      });
      nginx = await startNginx(join(scratch, 'volumes'), { API_UPSTREAM: `127.0.0.1:${PORT}` });

      await test.step('the API turns healthy without root, and a visitor sees the site', async () => {
        expect([api, ...Object.values(apps)].map(({ image }) => image.user)).toEqual(Array(5).fill('node'));
        expect((await api.exec(api.image.healthcheck).ended).code).toBe(1);
        await api.exec().printed(/is running/);
        await succeeds(api.exec(api.image.healthcheck));
        expect((await fetchComposed(`${nginx.url}/announcements`)).status).toBe(200);
        await page.goto(`${nginx.url}/announcements`);
        await expect(page.getByRole('searchbox')).toBeVisible();
      });
      const first = await liveVersions(nginx.url);
      expect(Object.keys(first).sort()).toEqual(BUILT);

      await test.step('`up --build mf-chat` ships chat, and not the changed shell beside it', async () => {
        for (const app of ['shell', 'mf-chat']) {
          const file = join(scratch, 'context', app, 'src/messages/fr.json');
          await writeFile(file, (await readFile(file, 'utf8')).replace('": "', '": "Nouveau '));
        }
        for (const [name, service] of Object.entries(await servicesOf('mf-chat'))) {
          apps[name] = await createContainer(scratch, service);
          await succeeds(apps[name].exec());
        }
        const live = await liveVersions(nginx.url);
        expect(BUILT.filter((app) => live[app] !== first[app])).toEqual(['mf-chat']);
      });

      await test.step('a later `up` undoes no rollback', async () => {
        await succeeds(api.exec(['bouture', 'rollback', 'mf-chat']));
        await Promise.all(BUILT.map((app) => succeeds(apps[app].exec())));
        expect(await liveVersions(nginx.url)).toEqual(first);
      });

      await test.step('a build that stays refused fails its service, with the cause', async () => {
        const chat = await createContainer(scratch, services['mf-chat'], {
          APP: 'mf-content',
          PUBLISH_WAIT: '0',
        });
        expect(await chat.exec().ended).toEqual({
          code: 1,
          output: expect.stringMatching(/not of mf-content[^]*was not published/),
        });
      });
    } finally {
      await nginx?.stop();
      await postgres.stop();
    }
  },
);

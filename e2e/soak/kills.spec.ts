import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { callApi, createMember, spawnBouture, startTestServer } from '@bouture/platform/testing/server';
import { freePort, startPostgres } from '@bouture/platform/testing/services';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { repetitions } from './repetitions';
import { formFor, KINDS, Writers } from './writers';

const KILLS = repetitions(30);
const args = ['start', '--api-only'];

async function readAll(url, { token }, path) {
  const response = await fetch(new URL(path, url), { headers: { authorization: `Bearer ${token}` } });
  const next = /^<(.+)>; rel="next"$/.exec(response.headers.get('link') ?? '')?.[1];
  return [...(await response.json()), ...(next ? await readAll(url, { token }, next) : [])];
}

/** Kills a server that is starting, once `moment` has come. Says whether it had yet to listen. */
async function killWhileStarting(env, moment) {
  const { child, output } = spawnBouture(args, env);
  const closed = once(child, 'close');
  await moment(output).finally(() => child.kill('SIGKILL'));
  expect(await closed, output()).toEqual([null, 'SIGKILL']);
  return !output().includes('is running');
}

for (const database of ['the embedded database', 'PostgreSQL']) {
  test(`members lose nothing, and send nothing twice, through ${KILLS} kills of a server on ${database}`, async () => {
    test.setTimeout(240_000 + KILLS * 60_000);
    const dataDir = await mkdtemp(join(tmpdir(), 'bouture-kills-'));
    const postgres = database === 'PostgreSQL' ? await startPostgres() : undefined;
    const env = {
      DATA_DIR: dataDir,
      DATABASE_URL: postgres?.url ?? '',
      PORT: String(await freePort()),
      MODERATION: 'auto',
    };
    let server, writers;
    try {
      let startsKilled = 0;
      if (!postgres) {
        await killWhileStarting(env, async (output) => {
          await expect.poll(output, { timeout: 60_000, intervals: [20] }).toContain('Creating the database');
          await setTimeout(Math.random() * 1500);
        });
        startsKilled++;
      }
      server = await startTestServer(dataDir, { args, env });
      const members = [await createMember(server), await createMember(server)];
      const plant = await callApi(server, members[0], 'POST /announces', formFor('post', 'Pilea'));
      const opening = { announce_id: plant.id, receiver_id: members[0].user.id };
      const chat = await callApi(server, members[1], 'POST /conversations', opening);
      writers = new Writers(server.url, members, chat.id);

      let startMilliseconds = 0;
      for (let kill = 0; kill < KILLS; kill++) {
        const before = writers.acknowledged.length;
        const kindsSince = () => new Set(writers.acknowledged.slice(before).map(({ kind }) => kind)).size;
        await expect.poll(kindsSince, { timeout: 60_000, intervals: [20] }).toBe(KINDS.length);
        await setTimeout(Math.random() * 500);
        await server.stop('SIGKILL');
        // The first half of a start only loads code; the second recovers the database.
        const delay = startMilliseconds * (0.5 + Math.random() / 2);
        if (kill % 3 === 1 && (await killWhileStarting(env, () => setTimeout(delay)))) startsKilled++;
        const began = Date.now();
        server = await startTestServer(dataDir, { args, env });
        startMilliseconds = Date.now() - began;
      }
      await writers.finish();

      const { url } = server;
      const messages = await readAll(url, members[0], `/api/conversations/${chat.id}/messages?size=100`);
      const lists = await Promise.all(
        members.map((member) => readAll(url, member, '/api/user/announces?size=100')),
      );
      const posts = lists.flat().filter(({ id }) => id !== plant.id);
      const found = [
        ...messages.map(
          ({ id, content, image_url }) => `${image_url ? 'picture' : 'message'} ${id} ${content}`,
        ),
        ...posts.map(({ id, title }) => `post ${id} ${title}`),
      ];
      const { acknowledged, refusals } = writers;
      expect(refusals).toEqual([]);
      expect(found.sort()).toEqual(acknowledged.map(({ kind, id, text }) => `${kind} ${id} ${text}`).sort());

      const paths = [...messages.map(({ image_url }) => image_url), ...posts.map(({ image }) => image)];
      for (const path of paths.filter(Boolean)) {
        const decoded = [320, 640, 1280].map(async (width) =>
          sharp(await (await fetch(`${url}${path}?w=${width}`)).arrayBuffer())
            .raw()
            .toBuffer(),
        );
        await Promise.all(decoded);
      }

      const retried = acknowledged.filter(({ tries }) => tries > 1).length;
      const counts = KINDS.map(
        (kind) => `${acknowledged.filter((one) => one.kind === kind).length} ${kind}s`,
      );
      console.log(
        `${KILLS} kills, and ${startsKilled} more during a start: ${counts.join(', ')}; ${retried} were retried`,
      );
      expect(retried).toBeGreaterThanOrEqual(KILLS);
    } finally {
      await writers?.abandon();
      await server?.stop('SIGKILL');
      await postgres?.stop();
      await rm(dataDir, { recursive: true, force: true });
    }
  });
}

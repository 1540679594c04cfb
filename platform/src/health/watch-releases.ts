import type { Letter } from '@bouture/api';
import { RELEASES_PAGE_PATH, type HistoryEntry } from '@bouture/shared/registry';
import type { FastifyPluginAsync } from 'fastify';
import type { ReleaseStore } from '../releases/store';
import { beaconRoute } from './beacon-route';
import { decide } from './decide';
import { addToFigures } from './figure-files';
import type { Received } from './figures';
import { operatorLetter } from './operator-letter';

const ROUND_MS = 500;
/** Every app is looked at this often, beacons or not: a rollout may have stalled. */
const FULL_ROUND_MS = 60_000;
/** While the store does not take them. */
const MAX_WAITING = 20_000;

/** Stores the beacons of the releases that the ledger knows, and returns their apps. */
async function storeNews(store: ReleaseStore, received: Received[]): Promise<string[]> {
  const { apps } = await store.readLedger();
  const byRelease = new Map<string, Received[]>();
  for (const news of received.filter(({ app, version }) => apps[app]?.records[version])) {
    const key = `${news.app} ${news.version}`;
    if (!byRelease.get(key)?.push(news)) byRelease.set(key, [news]);
  }
  const named = new Set<string>();
  for (const [key, all] of byRelease) {
    const [app = '', version = ''] = key.split(' ');
    // A release that has lost its manifest fails too, and must be counted.
    const files = await store.readManifest(app, version).then(
      (manifest) => manifest.files,
      () => ({}),
    );
    for (const fault of all.flatMap(({ faults }) => faults))
      fault.frames = fault.frames.filter(([file]) => Object.hasOwn(files, file));
    await addToFigures(store, app, version, all);
    named.add(app);
  }
  return [...named];
}

/** Takes the browsers' beacons, and acts on them for as long as the server runs. */
export function watchReleases(store: ReleaseStore, rateLimits: boolean): FastifyPluginAsync {
  return async (server) => {
    const waiting: Received[] = [];
    const letters: Letter[] = [];
    let lastFullRound = 0;
    let running: Promise<void> | undefined;

    function tell(entry: HistoryEntry): void {
      const letter = operatorLetter(entry, server.siteUrl() + RELEASES_PAGE_PATH);
      const { app, action, what, reason } = entry;
      server.log[letter ? 'error' : 'info']({ app, action }, `${what}. ${reason ?? ''}.`);
      if (letter) letters.push(letter);
    }

    async function round(): Promise<void> {
      const isFull = Date.now() - lastFullRound >= FULL_ROUND_MS;
      if (isFull) lastFullRound = Date.now();
      else if (waiting.length === 0) return;
      const heardOf = await storeNews(store, waiting.splice(0));
      for (const app of isFull ? Object.keys((await store.readLedger()).apps) : heardOf) {
        await decide(store, app).then(
          (entries) => entries.forEach(tell),
          (error: unknown) =>
            server.log.error({ err: error }, `A decision on ${app} could not be carried out`),
        );
      }
      // A letter that the database does not take waits for a later round.
      for (let letter = letters[0]; letter; letter = letters[0]) {
        await server.mailOperator(letter);
        letters.shift();
      }
    }

    const startRound = (): Promise<void> =>
      (running ??= round()
        .catch((error: unknown) =>
          server.log.error({ err: error }, "The releases' health could not be followed"),
        )
        .finally(() => (running = undefined)));
    const timer = setInterval(() => void startRound(), ROUND_MS).unref();
    server.addHook('onClose', async () => {
      clearInterval(timer);
      await running;
      await startRound();
    });

    await server.register(
      beaconRoute(rateLimits, (news) => waiting.length < MAX_WAITING && waiting.push(...news)),
    );
  };
}

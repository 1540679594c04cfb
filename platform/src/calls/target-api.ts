// Which API a store's releases are checked against. No release command asks a server.
import type { FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { servedVersions } from '../releases/ledger';
import { API_ROUTES_RECORD, type ReleaseStore } from '../releases/store';
import { CONTRACT_ROUTES } from './calls';
import { missingCalls } from './missing-calls';

async function lastStartedRoutes(store: ReleaseStore): Promise<string[] | undefined> {
  const text = await store.records.read(API_ROUTES_RECORD);
  try {
    return z.array(z.string()).parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export async function targetRoutes(store: ReleaseStore): Promise<string[]> {
  return store.apiRoutes ?? (await lastStartedRoutes(store)) ?? CONTRACT_ROUTES;
}

/** For apps that are published just ahead of their own API: the routes that it is about to bring count too. */
export async function expectOwnApi(store: ReleaseStore): Promise<void> {
  store.apiRoutes = [...new Set([...CONTRACT_ROUTES, ...((await lastStartedRoutes(store)) ?? [])])];
}

async function unservedReleases(store: ReleaseStore, routes: string[]): Promise<string[]> {
  const lines: string[] = [];
  for (const [name, app] of Object.entries((await store.readLedger()).apps)) {
    for (const version of servedVersions(app)) {
      const manifest = await store.readManifest(name, version).catch(() => undefined);
      const missing = missingCalls(manifest?.calls ?? [], routes);
      if (missing.length === 0) continue;
      const role = version === app.candidate?.version ? 'candidate' : 'live release';
      lines.push(
        `${name} ${version}, the ${role}, makes calls that this API lacks: ${missing.join(', ')}. ` +
          'They will fail: deploy a build without them, or go back to an API that has them.',
      );
    }
  }
  return lines;
}

/** Makes the server's own routes the target of the store's checks, and names the served releases that need others. */
export function announceApi(store: ReleaseStore, print: (line: string) => void): FastifyPluginCallback {
  return (server, _options, done) => {
    async function announce(): Promise<void> {
      const routes = (store.apiRoutes = server.apiRoutes.toSorted());
      await store.records.update(API_ROUTES_RECORD, () => JSON.stringify(routes));
      for (const line of await unservedReleases(store, routes)) {
        print(line);
        server.log.error(line);
      }
    }

    server.addHook('onReady', () =>
      announce().catch((error: unknown) =>
        server.log.error({ err: error }, "The API's routes could not be compared with the release store"),
      ),
    );
    done();
  };
}

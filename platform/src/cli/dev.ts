import { join } from 'node:path';
import { readSettings } from '@bouture/api/settings';
import { findApp, findRoot, listApps } from '../build/project';
import { buildsEdge } from '../dev/builds-edge';
import { hotBuilds } from '../dev/hot-builds';
import { serveOnSite } from '../dev/on-site';
import { Refusal } from '../refusal';
import { serve } from './serve';

export async function dev(names: string[], { site }: { site?: string }): Promise<void> {
  const root = findRoot();
  if (site !== undefined) {
    if (names.length === 0) throw new Refusal('Name the remote to run on that site, such as mf-chat.');
    return serveOnSite(
      [...new Set(names)].map((name) => findApp(name, root)),
      site,
    );
  }
  // A production service named in this terminal is no place for demo data.
  const { PORT, HOST, PUBLIC_URL, MODERATION, RATE_LIMITS, SERVICES, DATA_DIR = '' } = process.env;
  const dataDir = DATA_DIR.trim() || join(root, '.data/dev');
  const settings = readSettings({
    PORT,
    HOST,
    PUBLIC_URL,
    MODERATION,
    RATE_LIMITS,
    SERVICES,
    DATA_DIR: dataDir,
  });
  const apps = listApps(root);
  const named = names.map((name) => findApp(name, root).name);
  const watched = apps.filter((app) => app.isHost || named.length === 0 || named.includes(app.name));
  const built = apps.filter((app) => !watched.includes(app));
  const builds = await hotBuilds({ watched, built, scratch: join(settings.dataDir, 'hot') });
  await serve({ settings, demo: true, edge: buildsEdge(builds) });
}

import { join } from 'node:path';
import { readSettings } from '@bouture/api/settings';
import { currentRemote, findApp, findRoot, isProject, listApps } from '../build/project';
import { buildsEdge } from '../dev/builds-edge';
import { hotBuilds } from '../dev/hot-builds';
import { serveOnSite } from '../dev/on-site';
import { Refusal } from '../refusal';
import { serve } from './serve';

export async function dev(names: string[], { site }: { site?: string }): Promise<void> {
  const root = findRoot();
  if (site !== undefined) {
    return serveOnSite(
      [...new Set(names.length > 0 ? names : [currentRemote()])].map((name) => findApp(name, root)),
      site,
    );
  }
  if (isProject(root))
    throw new Refusal(
      "A remote's project holds no site: add --site and a site's address, or run `npm start`.",
    );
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

import { join } from 'node:path';
import { readSettings } from '@bouture/api/settings';
import { findApp, findRoot, listApps } from '../build/project';
import { devEdge } from '../dev/dev-edge';
import { serve } from './serve';

export async function dev(names: string[]): Promise<void> {
  const root = findRoot();
  const settings = readSettings({ DATA_DIR: join(root, '.data/dev'), ...process.env });
  const apps = listApps(root);
  const named = names.map((name) => findApp(name, root).name);
  // React Refresh needs React's development build, which comes from the host.
  const hot = apps.filter((app) => app.isHost || named.length === 0 || named.includes(app.name));
  const built = apps.filter((app) => !hot.includes(app));
  await serve({
    settings,
    demo: true,
    edge: devEdge({ hot, built, scratch: join(settings.dataDir, 'hot') }),
  });
}

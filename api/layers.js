// The server's import rules, as zones for ESLint's `import-x/no-restricted-paths`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = join(import.meta.dirname, 'src');

/** In each list, a folder imports only those before it. */
const LAYERS = ['system', 'database', 'http', 'auth', 'services', 'features', 'backup'];
const SERVICES = [
  'site',
  'words',
  'plants',
  'search',
  'jobs',
  'rate-limits',
  'idempotency',
  'mail',
  'realtime',
  'web-push',
  'pictures',
  'editing',
];

/** The folders of the features, in the order of the list that the server runs. */
function readFeatures() {
  const source = readFileSync(join(SOURCES, 'features.ts'), 'utf8');
  const imports = source.matchAll(/import \{ (\w+) \} from '\.\/features\/([\w-]+)'/g);
  const folders = new Map([...imports].map(([, name, folder]) => [name, folder]));
  const names = source.slice(source.indexOf('= [')).match(/\w+/g);
  return names.flatMap((name) => folders.get(name) ?? []);
}

/** The files beside the folders stand above them all. A folder that is not listed may import none of the others. */
function zonesIn(parent, order, where) {
  const folders = readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => ({
    target: join(parent, name),
    from: parent,
    except: [...order.slice(0, Math.max(order.indexOf(name), 0)), name],
    message: `${name} may import only the folders before it in ${where}.`,
  }));
}

export const serverZones = [
  ...zonesIn(SOURCES, LAYERS, 'the LAYERS of api/layers.js'),
  ...zonesIn(join(SOURCES, 'services'), SERVICES, 'the SERVICES of api/layers.js'),
  ...zonesIn(join(SOURCES, 'features'), readFeatures(), 'api/src/features.ts'),
  {
    target: SOURCES,
    from: import.meta.dirname,
    except: ['src', 'node_modules'],
    message: 'The server does not know its demo.',
  },
  {
    target: readdirSync(SOURCES)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(SOURCES, name)),
    from: join(SOURCES, 'testing'),
    message: 'Only tests import it.',
  },
];

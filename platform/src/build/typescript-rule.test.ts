import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { typescriptRule } from './typescript-rule';

test("two apps share their kit's class names only while the whole kit is the same, and never their own", async () => {
  const root = await mkdtemp(join(tmpdir(), 'bouture-kit-'));
  const shared = join(root, 'node_modules/@bouture/shared');
  const namespaces = (name) =>
    typescriptRule({ root, name }, false).oneOf.map(
      ({ options }) => options.jsc.experimental.plugins[0][1].namespace,
    );
  await mkdir(join(shared, 'src/ui/cards'), { recursive: true });
  await writeFile(join(shared, 'package.json'), '{}');
  await writeFile(join(shared, 'src/ui/cards/card.tsx'), 'one');
  const [kit] = namespaces('mf-chat');
  expect(namespaces('mf-seeds')).toEqual([kit, 'mf-seeds']);

  await writeFile(join(shared, 'src/ui/cards/card.tsx'), 'two');
  expect(namespaces('mf-seeds')[0]).not.toBe(kit);
  await rm(root, { recursive: true });
});

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkDependencies } from './dependencies';

let root;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'bouture-'));
  await mkdir(join(root, 'api'));
  await writeFile(join(root, 'api/package.json'), JSON.stringify({ dependencies: { sharp: '^0.35.0' } }));
});

afterAll(() => rm(root, { recursive: true }));

async function pack(dependencies, name = 'sharp', overrides = {}) {
  await writeFile(join(root, 'package.json'), JSON.stringify({ dependencies, overrides }));
  checkDependencies(root, [{ importer: 'api/src/pictures/convert.ts', name }]);
}

test("a package that lists what it imports, at its workspace's range, is packed", async () => {
  await expect(pack({ sharp: '^0.35.0' })).resolves.toBeUndefined();
});

test.each([
  ['forgets a dependency', [{}], '"sharp": "^0.35.0" is missing'],
  [
    'holds a version back for the checkout alone',
    [{ sharp: '^0.35.0' }, 'sharp', { ws: '8.0.0' }],
    'an override',
  ],
  ['lets a range drift', [{ sharp: '^0.34.0' }], 'sharp is ^0.34.0, but ^0.35.0 in api'],
  ['lists a build tool', [{ sharp: '^0.35.0', webpack: '^5.0.0' }], 'webpack is listed, but never imported'],
  ['imports what the workspace lacks', [{ ws: '^8.0.0' }, 'ws'], "ws, which is not among api's dependencies"],
])('a developer who %s is told so by the pack', async (_case, args, fault) => {
  await expect(pack(...args)).rejects.toThrow(fault);
});

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runBouture, tempCheckout } from '../testing/server';
import { writeTinyRemote } from '../testing/tiny-remote';

let checkout;

async function buildWith(file, text) {
  await writeFile(join(checkout.root, 'mf-seeds', file), text);
  return runBouture(['build', 'mf-seeds'], {}, checkout.root);
}

beforeAll(async () => {
  checkout = await tempCheckout([], { built: false });
  await writeTinyRemote(checkout.root, ["import './page.css'; export default () => null;"]);
});
afterAll(() => checkout.remove());

test('a team whose style sheet has a global rule learns it from the build', async () => {
  expect(await buildWith('src/page.css', 'header { display: none }')).toEqual({
    code: 1,
    output: expect.stringContaining('page-0.css would restyle the whole site with "header"'),
  });
}, 120_000);

test.each([
  ['export default { mode: "none" }', /must export a function/],
  ['export default (config) => { config.devtool = false; }', /must return the configuration/],
  ['export default (config) => ({ ...config, plugins: [] })', /\.\.\.config\.plugins/],
  ['export default (config) => { config.output.path = "out"; return config; }', /changes output\.path/],
  ['export default () => missing', /webpack\.config\.ts failed \(.*missing is not defined/],
])('a team whose webpack.config.ts reads "%s" is told what is wrong', async (text, reason) => {
  expect(await buildWith('webpack.config.ts', text)).toEqual({
    code: 1,
    output: expect.stringMatching(reason),
  });
});

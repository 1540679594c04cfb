import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readArtifact } from '../releases/artifact';
import { runBouture, tempCheckout } from '../testing/server';
import { writeTinyRemote } from '../testing/tiny-remote';

const REQUESTS = `
  import type { Api } from '@bouture/shared/runtime';
  export const BASE = '/by-constant';
  export const PATHS = { list: '/by-field' };
  export const pathOf = (id: number): string => \`/by-function/\${id}\`;
  export const used = (client: Api) => inner(client);
  const inner = (client: Api) => client.post('/by-parameter');
  export const unused = (api: Api) => onlyForUnused(api);
  const onlyForUnused = (api: Api) => api.delete('/a-link');
  export const list = (api: Api, path: '/by-type/one' | \`/by-type/\${number}/two\`) => api.page(path);`;

const PAGE = `
  import { defineCache, usePagedList as useList, useResource, withQuery } from '@bouture/shared/data';
  import { useApi } from '@bouture/shared/runtime';
  import { useCreateForm } from '@bouture/shared/ui';
  import { BASE, list, pathOf, PATHS, used } from './requests';

  const cache = defineCache('seeds', 1);
  const IS_READY = false;

  function other(api: Map<string, string>, untyped) {
    return api.get('/a-map') + untyped.get('/unknown-object');
  }

  export default function Page({ id, text, body }) {
    const api = useApi();
    const { download } = useApi();
    useResource<string>(cache, id ? \`/by-resource/\${id}\` : undefined);
    useResource(cache, '/by-resource-with-body', { id });
    useResource(cache, '/either-method', body);
    useList(cache, '/by-list', { text });
    useCreateForm({ route: '/by-form', blank: {} });
    const act = () => [
      api.get<string[]>('/by-literal?size=4'),
      api.get(\`/announces/\${id}\`),
      api.post(\`/by-override/\${id}?_method=PUT\`),
      api.delete(BASE + '/' + id),
      api.page(withQuery(PATHS.list, { text })),
      api.post(\`\${pathOf(id)}/like\`),
      download('/by-download'),
      used(api),
      list(api, text),
      api.get(text),
      api.get(\`\${text}/tail\`),
      api.get('/services/seeds/wishes'),
      IS_READY && api.get('/behind-a-flag'),
      process.env.NODE_ENV === 'development' && api.get('/in-development'),
      other(new Map(), body),
    ];
    return <a href={withQuery('/a-link', { text })} onClick={act} />;
  }`;

let checkout, calls;

beforeAll(async () => {
  checkout = await tempCheckout([]);
  await writeTinyRemote(checkout.root, [PAGE], `prefetch: ['/by-prefetch?size=1', '/services/seeds/all']`);
  const folder = join(checkout.root, 'mf-seeds');
  await writeFile(join(folder, 'src/requests.ts'), REQUESTS);
  await writeFile(join(folder, 'src/page.test.ts'), REQUESTS.replaceAll('/by-', '/tested-'));
  expect(await runBouture(['build', 'mf-seeds'], {}, checkout.root)).toMatchObject({ code: 0 });
  ({ calls } = (await readArtifact(join(folder, 'dist'))).manifest);
}, 200_000);

afterAll(() => checkout.remove());

test('a build records the calls that it makes, however they are written, and nothing that only looks like one', () => {
  expect(calls).toEqual([
    'DELETE /by-constant/*',
    'GET /announces/:id',
    // The form hook asks this on the remote's behalf.
    'GET /attempts',
    'GET /by-download',
    'GET /by-field',
    'GET /by-list',
    'GET /by-literal',
    'GET /by-prefetch',
    'GET /by-resource/*',
    'GET /by-type/*/two',
    'GET /by-type/one',
    'POST /by-form',
    'POST /by-function/*/like',
    'POST /by-override/*',
    'POST /by-parameter',
    'POST /by-resource-with-body',
  ]);
});

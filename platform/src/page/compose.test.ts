import { DEFAULT_IDENTITY } from '@bouture/shared/contract';
import { JSDOM } from 'jsdom';
import { remoteConfigSchema, describeIssues } from '../releases/manifest';
import { composePage } from './compose';

const SITE_URL = 'https://plants.example.org';
const SITE = { ...DEFAULT_IDENTITY, name: 'Graines & $& Cie' };

/** The page of the first released shell. */
const HTML = `<!doctype html>
<html lang="fr"><head><meta charset="utf-8" />
<meta name="description" content="Donnez et adoptez des plantes." />
<title>Bouture</title>
<script defer src="/releases/shell/1/main.js"></script>
<link rel="icon" type="image/svg+xml" href="/releases/shell/1/logo.svg" />
</head><body><div id="root"></div>
<noscript>
  <p>Bouture a besoin de JavaScript.</p>
</noscript>
</body></html>`;

const PACKET = {
  path: '/seeds/:id',
  page: './src/packet',
  prefetch: '/services/seeds/packets/:id',
  document: {
    title: '{name}',
    description: '{grower.town} · {notes}',
    picture: '{photo}',
    text: ['Semis\u00a0: {sown_at, date}', 'Récolte\u00a0: {picked_at, date}', '{notes}'],
    jsonLd: { '@type': 'Thing', name: '{name}', alternateName: '{latin}' },
  },
};
const LIST = {
  path: '/seeds',
  page: './src/list',
  prefetch: '/services/seeds/packets',
  document: { title: 'Semis', lists: [{ to: '/seeds/:id', label: '{name}' }] },
};

const ok = (body, link = '') => ({ status: 200, body, link, size: JSON.stringify(body).length });

async function open(path, answer, { routes = [PACKET, LIST], canary = [], site = ok(SITE) } = {}) {
  const release = (declared) => ({ 'mf-seeds': remoteConfigSchema.parse({ routes: declared }) });
  const live = { html: HTML, live: release(routes), candidates: release(canary), pictures: new Map() };
  const calls = [];
  const call = async (called) => calls.push(called) && (called === '/site' ? site : answer);
  const page = await composePage(live, new URL(path, SITE_URL), SITE_URL, call);
  if (!page) return undefined;
  const { document } = new JSDOM(page.html).window;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meta = all('meta[content]').map((tag) => [tag.getAttribute('property') ?? tag.name, tag.content]);
  const json = (selector) => JSON.parse(all(selector)[0]?.textContent ?? 'null');
  return { ...page, document, calls, all, json, meta: Object.fromEntries(meta) };
}

test('a new remote’s page gets its head and its text from its declaration alone', async () => {
  const packet = { id: 7, name: 'Bourrache', notes: 'Facile.\n\nSe ressème.', grower: { town: 'Cayenne' } };
  const sown = { sown_at: '2027-03-01T02:30:00Z', time_zone: 'America/Cayenne', photo: '/seeds/7.jpg' };
  const { status, document, meta, all, json } = await open('/seeds/007/?utm=a', ok({ ...packet, ...sown }));
  expect([status, document.title]).toEqual([200, 'Bourrache · Graines & $& Cie']);
  expect(all('title, meta[name=description], noscript')).toHaveLength(3);
  expect(all('link[rel=canonical]')[0].href).toBe(`${SITE_URL}/seeds/7`);
  expect(meta).toMatchObject({
    description: 'Cayenne · Facile. Se ressème.',
    'og:site_name': SITE.name,
    'og:image': `${SITE_URL}/seeds/7.jpg`,
    answers: 'fr/services/seeds/packets/007?utm=a',
  });
  expect(meta).not.toHaveProperty('robots');
  expect(all('noscript main p').map((line) => line.textContent)).toEqual([
    'Semis\u00a0: dimanche 28 février 2027 à 23:30',
    'Facile.',
    'Se ressème.',
  ]);
  expect(json('[type="application/ld+json"]')).toEqual({
    '@context': 'https://schema.org',
    '@type': 'Thing',
    name: 'Bourrache',
    url: `${SITE_URL}/seeds/7`,
    image: `${SITE_URL}/seeds/7.jpg`,
  });
});

test('a member’s words stay words everywhere in the page, and a long text ends on a whole character', async () => {
  const name = `"></title></noscript></script><script>alert('$&{notes}')</script><!-- &amp;`;
  const family = '👩‍👩‍👧';
  const packet = { name, notes: `<img src=x>\n\n${family.repeat(300)}`, grower: { town: 'Nice' } };
  const page = await open('/seeds/1', ok({ ...packet, photo: '//elsewhere.example/a.jpg' }));
  const shown = [page.meta['og:title'], page.all('h1')[0].textContent, page.json('[type$="ld+json"]').name];
  expect(shown).toEqual([name, name, name]);
  expect(page.json('#answers')[0][0]).toMatchObject(packet);
  expect(page.meta.description).toBe(`Nice · <img src=x> ${family.repeat(180)}…`);
  expect(page.all('script:not([type], [src]), img')).toHaveLength(0);
  expect(page.meta['og:image']).toBe(`${SITE_URL}/api/site/card`);
});

test('a reader without scripts follows a list to its items, and to its next page', async () => {
  const items = [{ id: 'a/../b c', name: 'Aneth' }, { name: 'No id' }, null, 3];
  const { all } = await open(
    '/seeds?q=a',
    ok(items, '</api/services/seeds/packets?q=a&cursor=9>; rel="next"'),
  );
  expect(all('noscript main a').map((link) => link.getAttribute('href'))).toEqual([
    '/seeds/a%2F..%2Fb%20c',
    '/seeds?q=a&cursor=9',
  ]);
});

test.each([
  ['an unknown path', '/nope', undefined, 404],
  ['a missing item', '/seeds/1', { status: 404 }, 404],
  ['a parameter that leads to another call', '/seeds/all', ok([{ name: 'Aneth' }]), 404],
  ['a pinned tab, whose routes are its own', '/nope?pin=mf-seeds@pr-12', undefined, 200],
  ['a pinned tab on a live route', '/seeds/1?pin=mf-seeds@pr-12', ok({ name: 'Aneth' }), 200],
])('%s is not to be indexed, and carries nothing', async (_case, path, answer, status) => {
  const page = await open(path, answer);
  expect([page.status, page.meta.robots]).toEqual([status, 'noindex']);
  expect(page.all('link[rel=canonical], #answers')).toEqual([]);
});

test('a member’s page makes no call, and is not to be indexed', async () => {
  const routes = [{ path: '/wishes', page: './src/wishes', access: 'member', prefetch: '/user' }];
  expect(await open('/wishes', ok({}), { routes })).toMatchObject({
    status: 200,
    calls: ['/site'],
    meta: { robots: 'noindex' },
  });
});

test('a page that only a canary has is found', async () => {
  expect((await open('/seeds', ok([]), { routes: [], canary: [LIST] })).status).toBe(200);
});

test.each([
  ['is late', undefined],
  ['fails', { status: 503 }],
  ['refuses the query', { status: 422 }],
])(
  'when a route’s call %s, the page is the site’s own and leaves the call to the browser',
  async (_case, answer) => {
    const page = await open('/seeds/1', answer);
    expect([page.status, page.document.title]).toEqual([200, SITE.name]);
    expect(page.all('#answers, meta[name=answers], [type$="ld+json"]')).toEqual([]);
  },
);

test('without the site’s identity no page is composed', async () => {
  expect(await open('/seeds', ok([]), { site: { status: 503 } })).toBeUndefined();
});

test.each([
  [{ document: { title: '{name' } }, 'document.title: has a brace that is no blank'],
  [{ document: { titel: 'Semis' } }, 'Unrecognized key: "titel"'],
  [{ document: { lists: [{ from: 1, to: '/a', label: 'a' }] } }, 'must each be "from" one of'],
  [{ document: { lists: [{ to: '/seeds/{id}', label: 'a' }] } }, '/seeds/:id'],
  [{ access: 'member' }, 'is for public routes'],
])('a team that declares %j is told why not', (change, message) => {
  const { error } = remoteConfigSchema.safeParse({ routes: [{ ...LIST, ...change }] });
  expect(describeIssues(error)).toContain(message);
});

import { JSDOM } from 'jsdom';
import { callApi, createMember, expect, fetchComposed, postPlant, test } from '../support/fixtures';
import { heading, plantLinks } from '../support/locators';

async function read(site, path, headers) {
  const { status, html } = await fetchComposed(site.url + path, headers);
  const { document } = new JSDOM(html).window;
  const one = (selector) => document.querySelector(selector);
  const meta = (name) => one(`meta[name="${name}"], meta[property="${name}"]`)?.content;
  const jsonLd = JSON.parse(one('[type="application/ld+json"]')?.textContent ?? 'null');
  return { status, html, document, one, meta, jsonLd };
}

test('a messenger, a search engine and a member all get a plant’s one page, whose head names nobody', async ({
  site,
}) => {
  const owner = await createMember(site, { name: 'Zéphyrine Quillard' });
  const post = await postPlant(site, owner, { title: 'Érable <b>& "co"</b>' });
  const path = `/announcements/${post.id}/details`;
  const page = await read(site, path, { 'user-agent': 'WhatsApp/2' });
  const asOwner = { authorization: `Bearer ${owner.token}`, 'accept-language': 'en' };
  for (const headers of [{ 'user-agent': 'Googlebot/2.1' }, asOwner])
    expect((await read(site, path, headers)).html).toBe(page.html);

  expect([page.status, page.document.title]).toEqual([200, `${post.title} · Bouture`]);
  expect(page.one('link[rel=canonical]').href).toBe(site.url + path);
  expect([page.meta('og:description'), page.meta('robots')]).toEqual(['Nantes · Bien racinée.', undefined]);
  expect(page.jsonLd).toMatchObject({ '@type': 'Product', name: post.title, offers: { price: 0 } });
  expect(page.document.head.outerHTML).not.toContain('Quillard');
  expect((await fetch(page.meta('og:image'))).headers.get('content-type')).toBe('image/jpeg');
  expect((await fetch(`${site.url}/api/announces/${post.id}/preview`)).url).toBe(site.url + path);

  await callApi(site, owner, `POST /announces/${post.id}/availability`, { availability: 'given' });
  const given = await read(site, path);
  expect([given.status, given.meta('robots')]).toEqual([200, 'noindex']);
  expect(given.meta('og:title')).toBe(`Plante déjà donnée\u00a0: ${post.title}`);
});

test('what is missing, or hidden from a guest, is a 404, and private pages are not to be indexed', async ({
  site,
}) => {
  const owner = await createMember(site);
  const pending = await postPlant(site, owner, { title: 'Pas encore relue', status: 'pending' });
  const plants = [pending.id, 999999, 'accepted', 'x'].map((id) => `/announcements/${id}/details`);
  for (const path of ['/nope', '/articles/999999', '/events/999999', ...plants]) {
    const { status, html, meta } = await read(site, path, { authorization: `Bearer ${owner.token}` });
    expect([path, status, meta('robots')]).toEqual([path, 404, 'noindex']);
    expect(html).not.toContain(pending.title);
  }
  for (const path of [
    '/profile',
    '/conversations',
    '/moderation/members',
    '/auth/login',
    '/?pin=mf-chat@1',
  ]) {
    const { status, meta } = await read(site, path);
    expect([path, status, meta('robots')]).toEqual([path, 200, 'noindex']);
  }
  await callApi(site, owner, `DELETE /announces/${pending.id}`);
});

test('a crawler goes from robots.txt to the sitemap, whose every kind of page describes itself', async ({
  site,
}) => {
  const [, sitemap] = /^Sitemap: (.+)$/m.exec(await (await fetch(`${site.url}/robots.txt`)).text());
  const { document } = new JSDOM(await (await fetch(sitemap)).text(), { contentType: 'application/xml' })
    .window;
  const paths = [...document.querySelectorAll('loc')].map(({ textContent }) =>
    textContent.replace(site.url, ''),
  );
  const kinds = new Map(paths.map((path) => [path.replace(/\d+/, ':id'), path]));
  const types = {};
  for (const [kind, path] of kinds) {
    const { status, one, meta, jsonLd } = await read(site, path);
    expect([status, meta('robots'), one('link[rel=canonical]').href]).toEqual([
      200,
      undefined,
      site.url + path,
    ]);
    expect((await fetch(meta('og:image'))).headers.get('content-type')).toBe('image/jpeg');
    types[kind] = jsonLd?.['@type'];
  }
  expect(types).toEqual({
    '/': 'WebSite',
    '/about': 'AboutPage',
    '/announcements': 'CollectionPage',
    '/announcements/:id/details': 'Product',
    '/articles': 'CollectionPage',
    '/articles/:id': 'Article',
    '/contact': 'ContactPage',
    '/events': 'CollectionPage',
    '/events/:id': 'Event',
    '/legal-notice': 'WebPage',
    '/privacy-policy': 'WebPage',
  });
  const touchIcon = (await read(site, '/')).one('link[rel=apple-touch-icon]').href;
  for (const icon of ['/favicon.ico', '/apple-touch-icon.png', touchIcon])
    expect((await fetch(site.url + icon)).headers.get('content-type')).toBe('image/png');
});

test('a reader without scripts goes from the home page to a plant and to an article', async ({
  site,
  visit,
}) => {
  const [[plant], [article]] = await Promise.all(
    ['/announces/accepted', '/articles'].map((path) => callApi(site, null, `GET ${path}`)),
  );
  const page = await visit('/', { javaScriptEnabled: false, width: 360 });
  for (const [list, title, text] of [
    ['Annonces', plant.title, plant.description],
    ['Articles', article.title, article.content],
  ]) {
    await expect(async () => {
      await page.goto('/');
      await page.getByRole('navigation').getByRole('link', { name: list }).click({ timeout: 2000 });
      await page.getByRole('link', { name: title, exact: true }).first().click({ timeout: 2000 });
      await expect(page.getByRole('main')).toContainText(text.split('\n')[0], { timeout: 2000 });
    }).toPass();
  }
});

/** The calls that a cold load of `path` makes, once the server has composed it. */
async function callsOf(page, path, shown) {
  const calls = [];
  page.on('request', (request) => calls.push(request.url().replace(/^.*?\/\/[^/]+/, '')));
  await expect(async () => {
    calls.length = 0;
    await page.goto(path);
    await expect(page.locator('#answers')).toBeAttached({ timeout: 1000 });
  }).toPass();
  await expect(shown).toBeVisible();
  return calls;
}

test('a guest’s plant comes with its page, its picture is fetched once, and a member asks for herself', async ({
  site,
  visit,
}) => {
  const [{ id, title, image }] = await callApi(site, null, 'GET /announces/accepted');
  const path = `/announcements/${id}/details`;
  const guest = await visit('/registry.json', { width: 412 });
  const calls = await callsOf(guest, path, heading(guest, title));
  expect(calls.filter((url) => [`/api/announces/${id}`, '/api/site'].includes(url))).toEqual([]);
  const announced = await guest.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap((file) => (file.initiatorType === 'link' ? file.name : [])),
  );
  const shown = await guest
    .locator(`main img[src^="${image}"]`)
    .first()
    .evaluate((one) => one.currentSrc);
  expect(announced).toContain(shown);
  expect(calls.filter((url) => site.url + url === shown)).toHaveLength(1);

  await guest.getByRole('contentinfo').getByRole('link', { name: 'Events' }).click();
  await expect(guest).toHaveTitle('Events · Bouture');
  await expect(guest.locator('link[rel=canonical], meta[property]')).toHaveCount(0);

  const member = await visit('/registry.json', { as: await createMember(site) });
  expect(await callsOf(member, path, heading(member, title))).toContain(`/api/announces/${id}`);
});

test('a guest pages on from the list that came with the page, and Back never shows her an old one', async ({
  site,
  visit,
}) => {
  const page = await visit('/registry.json');
  await callsOf(page, '/announcements', plantLinks(page).nth(14));
  await page.getByRole('button', { name: 'Load more' }).click();
  await expect(plantLinks(page).nth(15)).toBeVisible();

  await page.goto('/registry.json');
  const owner = await createMember(site);
  const { id, title } = await postPlant(site, owner);
  await page.goBack();
  await expect(page.getByText(title)).toBeVisible();
  await callApi(site, owner, `DELETE /announces/${id}`);
});

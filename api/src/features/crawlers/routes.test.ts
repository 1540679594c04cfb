import { randomBytes } from 'node:crypto';
import { JSDOM } from 'jsdom';
import sharp from 'sharp';
import { MAX_PREVIEW_BYTES } from '../../services/pictures/preview';
import { photo } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';
import { announces } from '../announces/tables';

const SITE = 'https://bouture.example';
const site = useTestSite({ PUBLIC_URL: SITE, MODERATION: 'auto' });

async function previewOf(id, language = '*') {
  const { body, headers } = await site.guest.get(`/announces/${id}/preview`, { 'accept-language': language });
  const { document } = new JSDOM(body.toString(), { contentType: headers.get('content-type') }).window;
  const tags = [...document.querySelectorAll('meta[content]')].map((tag) => [
    tag.getAttribute('property') ?? tag.name,
    tag.content,
  ]);
  return { document, tags: Object.fromEntries(tags) };
}

const pictureOf = async (id) => (await previewOf(id)).tags['og:image'].replace(SITE, '');

test('a member who pastes a post’s link sees its title, town and whole picture, until it is deleted', async () => {
  const lea = await site.member('Lea');
  const { id } = await site.post(lea, { image: await photo(63, 126) });
  const { document, tags } = await previewOf(id);
  const url = `${SITE}/announcements/${id}/details`;
  expect(document.querySelector('link[rel=canonical]').href).toBe(url);
  expect(tags).toMatchObject({
    'og:url': url,
    'og:title': 'Pilea',
    'og:description': 'Nice · Une bouture bien racinée.',
    'og:image': expect.stringContaining(`${SITE}/pictures/`),
    'twitter:card': 'summary_large_image',
    'twitter:image': tags['og:image'],
  });

  const path = await pictureOf(id);
  const { body, headers } = await site.guest.get(path);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': tags['og:image:type'],
    'cache-control': 'public, max-age=86400, immutable',
  });
  expect(await sharp(body).metadata()).toMatchObject({
    format: 'jpeg',
    width: Number(tags['og:image:width']),
    height: Number(tags['og:image:height']),
  });
  const [red, green] = await sharp(body)
    .extract({ left: 480, top: 20, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(red - green).toBeGreaterThan(150);

  await lea.delete(`/announces/${id}`);
  expect((await site.guest.get(path)).status).toBe(404);
});

test('a member’s most detailed photo is still light enough for every messenger', async () => {
  const raw = { width: 1200, height: 630, channels: 3 };
  const noise = await sharp(randomBytes(1200 * 630 * 3), { raw })
    .png()
    .toBuffer();
  const { id } = await site.post(await site.member('Lea'), { image: noise });
  const { status, body } = await site.guest.get(await pictureOf(id));
  expect(status).toBe(200);
  expect(body.length).toBeLessThanOrEqual(MAX_PREVIEW_BYTES);
});

test('a member’s words stay words in a preview, and a long text ends on a whole character', async () => {
  const title = `"></title><script>alert('$&')</script> &amp;`;
  const family = '👩‍👩‍👧';
  const description = `<img src=x>\n\n${family.repeat(300)}`;
  const { document, tags } = await previewOf(
    await site.listed(await site.member('Lea'), { title, description }),
  );
  expect([document.title, tags['og:title'], tags['twitter:title']]).toEqual([title, title, title]);
  expect(tags['og:description']).toBe(`Nice · <img src=x> ${family.repeat(180)}…`);
  expect(document.querySelectorAll('script, img')).toHaveLength(0);
});

test('a reader of a preview learns that the plant is reserved or given, in her language', async () => {
  const id = await site.listed(await site.member('Lea'));
  await site.services.db.update(announces).set({ availability: 'reserved' });
  expect((await previewOf(id)).tags['og:title']).toBe('Plante réservée\u00a0: Pilea');
  await site.services.db.update(announces).set({ availability: 'given' });
  expect((await previewOf(id, 'en-GB')).tags['og:title']).toBe('Already given: Pilea');
});

import { readFile } from 'node:fs/promises';
import { DEFAULT_IDENTITY, identityOf } from '@bouture/shared/contract';
import sharp from 'sharp';
import { form } from '../../testing/client';
import { marked } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';

const site = useTestSite();
let moderator;
beforeEach(async () => {
  moderator = await site.member('Marie', 'moderator');
});

const edit = (body) => moderator.send('PUT', '/site', body);
const read = async () => (await site.guest.get('/site')).body;
const clearLogo = async () => (await marked(200, 100, 0)).png().toBuffer();

async function pixelOf(picture, left, top) {
  return [
    ...(await sharp(picture).ensureAlpha().extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
  ];
}

test('a site that nobody has edited is Bouture', async () => {
  expect(identityOf(await read())).toEqual(DEFAULT_IDENTITY);
  expect(await read()).toMatchObject({ about: { fr: '', en: '' }, legal: { publisher: '' } });
});

test('a moderator changes the name alone, and a guest sees it at once', async () => {
  const before = await read();
  const { status, body } = await edit({ name: '  Les Mains\r\n  vertes ' });
  expect(status).toBe(200);
  expect(body).toEqual({ ...before, name: 'Les Mains vertes', updated_at: expect.any(String) });
  expect(await read()).toEqual(body);
  expect((await edit({ name: ' \u200b' })).body.errors).toEqual({ name: ['This field is required.'] });
});

test('an edit may have a form’s flat names, or the shape in which the site is read', async () => {
  await edit(
    form({ tagline_fr: 'Ça pousse', legal_host: 'Hébergeur\r\n1 rue Haute', logo: await clearLogo() }),
  );
  const first = await read();
  expect(first).toMatchObject({
    tagline: { fr: 'Ça pousse', en: DEFAULT_IDENTITY.tagline.en },
    legal: { host: 'Hébergeur\n1 rue Haute' },
    logo: expect.stringMatching(/^\/pictures\//),
  });

  const changes = { about: { fr: 'Nous', en: 'Us' }, legal: { ...first.legal, director: 'Marie' } };
  const { body } = await edit({ ...first, ...changes });
  expect(body).toEqual({ ...first, ...changes, updated_at: expect.any(String) });
  expect((await edit({ tagline: 'Hop' })).body.tagline).toEqual({ fr: 'Hop', en: 'Hop' });
});

test('an emptied field gets its default back', async () => {
  const filled = await edit({ tagline_fr: 'Ça pousse', contact_email: ' Bonjour@Example.org ' });
  expect(filled.body.contact_email).toBe('bonjour@example.org');
  const { body } = await edit(form({ tagline_fr: '', contact_email: ' ' }));
  expect(body).toMatchObject({ tagline: DEFAULT_IDENTITY.tagline, contact_email: null });
  expect((await edit({ contact_email: 'bonjour' })).body.errors).toHaveProperty('contact_email');
});

test('of two edits of one version the second is refused, unless it repeats the first', async () => {
  const { updated_at } = await read();
  const answers = await Promise.all(['Un', 'Deux'].map((name) => edit({ name, updated_at })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const saved = await read();
  expect((await edit({ name: saved.name, updated_at })).body).toEqual(saved);
});

test.each(['#713', '771133', ' # 77 11 33 ', '#771133;'])('the colour %j is understood', async (color) => {
  expect((await edit({ color })).body.color).toBe('#771133');
});

test.each([
  ['#ABC', /too light.*4\.5:1/],
  ['#767676', /too light/],
  ['green', /hexadecimal code/],
  ['#12345', /hexadecimal code/],
  ['', /hexadecimal code/],
])('the colour %j is refused with its reason, and nothing is saved', async (color, reason) => {
  const { status, body } = await edit({ name: 'Autre', color });
  expect([status, body.errors]).toEqual([422, { color: [expect.stringMatching(reason)] }]);
  expect(identityOf(await read())).toEqual(DEFAULT_IDENTITY);
});

test('a logo keeps its transparency, and its files go when it is replaced or removed', async () => {
  const { logo } = (await edit(form({ image: await clearLogo() }))).body;
  expect((await pixelOf((await site.guest.get(logo)).body, 150, 50))[3]).toBe(0);
  expect(await site.query('select key from loose_pictures')).toEqual([]);

  await edit(form({ image: await clearLogo() }));
  expect((await site.guest.get(logo)).status).toBe(404);
  expect(await site.files('pictures')).toHaveLength(3);
  expect((await edit({ remove_image: true })).body.logo).toBeNull();
  expect(await site.files('pictures')).toEqual([]);
});

test('the icons and the card are drawn from the present logo', async () => {
  const picture = async (path) => (await site.guest.get(path)).body;
  expect(await pixelOf(await picture('/site/icon?size=512'), 256, 20)).toEqual([0x1f, 0x4d, 0x36, 255]);

  await edit(form({ image: await clearLogo() }));
  for (const size of [32, 180, 192, 512]) {
    const icon = await picture(`/site/icon?size=${size}`);
    expect(await sharp(icon).metadata()).toMatchObject({ format: 'png', width: size, height: size });
    const alphas = [(await pixelOf(icon, 0, 0))[3], (await pixelOf(icon, size / 2, size / 2))[3]];
    expect(alphas).toEqual(size === 180 ? [255, 255] : [0, 0]);
  }
  const { body: card, headers } = await site.guest.get('/site/card');
  expect(await sharp(card).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  const [red, green] = await pixelOf(card, 250, 160);
  expect(red - green).toBeGreaterThan(200);
  expect(headers.get('cache-control')).toBe('public, max-age=3600');
  expect((await site.guest.get('/site/icon?size=33')).status).toBe(422);
});

test('the server’s built-in logo is the one that the pages show', async () => {
  const [served, shown] = await Promise.all(
    ['../../../assets/logo.svg', '../../../../shared/src/ui/pictures/logo.svg'].map((path) =>
      readFile(new URL(path, import.meta.url), 'utf8'),
    ),
  );
  expect(served).toBe(shown);
});

import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { previewPath } from '../../services/pictures/paths';
import { MAX_PREVIEW_BYTES, PREVIEW_SIZE } from '../../services/pictures/preview';
import { photo } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';
import { SITEMAP_PAGE_SIZE } from './routes';

const site = useTestSite({ MODERATION: 'auto' });

test('a program that asks for a post’s preview is led to its page', async () => {
  const id = await site.listed(await site.member('Lea'));
  const { status, headers } = await site.guest.get(`/announces/${id}/preview`);
  expect([status, headers.get('location')]).toEqual([301, `/announcements/${id}/details`]);
});

test('a messenger gets a post’s whole picture as a JPEG, until the post is deleted', async () => {
  const lea = await site.member('Lea');
  const { id, image } = await site.post(lea, { image: await photo(63, 126) });
  const { body, headers } = await site.guest.get(previewPath(image));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'cache-control': 'public, max-age=86400, immutable',
  });
  expect(await sharp(body).metadata()).toMatchObject({ format: 'jpeg', ...PREVIEW_SIZE });
  const [red, green] = await sharp(body)
    .extract({ left: 480, top: 20, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(red - green).toBeGreaterThan(150);

  await lea.delete(`/announces/${id}`);
  expect((await site.guest.get(previewPath(image))).status).toBe(404);
});

test('a member’s most detailed photo is still light enough for every messenger', async () => {
  const raw = { width: 1200, height: 630, channels: 3 };
  const noise = await sharp(randomBytes(1200 * 630 * 3), { raw })
    .png()
    .toBuffer();
  const { image } = await site.post(await site.member('Lea'), { image: noise });
  const { status, body } = await site.guest.get(previewPath(image));
  expect(status).toBe(200);
  expect(body.length).toBeLessThanOrEqual(MAX_PREVIEW_BYTES);
});

test('the sitemap’s list has each listed post once, over several pages, and no other', async () => {
  const first = await site.listed(await site.member('Lea'));
  const columns = await site.query(
    `select column_name as name from information_schema.columns
     where table_name = 'announces' and column_name not in ('id', 'picture') and is_generated = 'NEVER'`,
  );
  const names = columns.map(({ name }) => name).join();
  await site.query(
    `insert into announces (picture, ${names})
     select 'public/' || md5(n::text), ${names} from announces, generate_series(1, ${SITEMAP_PAGE_SIZE + 10}) n`,
  );
  await site.query(`update announces set availability = 'given' where id = ${first + 1}`);
  await site.query(`update announces set status = 'pending' where id = ${first + 2}`);

  const pages = await site.guest.pages('/announces/sitemap');
  expect(pages.map((page) => page.length)).toEqual([SITEMAP_PAGE_SIZE, 9]);
  const ids = pages.flat().map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.slice(0, 2)).toEqual([first, first + 3]);
});

import { jest } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { loosePictures } from '../../services/pictures/tables';
import { form } from '../../testing/client';
import { photo } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';
import { announces } from '../announces/tables';

const site = useTestSite();

afterEach(() => jest.restoreAllMocks());

async function statementsToLeave(member) {
  const queries = jest.spyOn(PgDialect.prototype, 'sqlToQuery');
  expect((await site.leave(member)).status).toBe(204);
  const texts = queries.mock.results.map(({ value }) => value.sql);
  queries.mockRestore();
  // The sweep of files comes after the commit, in transactions of its own, and lets other calls in.
  return texts.filter((text) => !/^(?!insert).*(loose_pictures|advisory)|^(begin|commit)$/.test(text)).length;
}

test('a member with a thousand posts holds the database for no more statements than one with a single post', async () => {
  const { db } = site.services;
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  for (const owner of [tom, lea]) await site.listed(owner);
  const [post] = await db
    .select()
    .from(announces)
    .where(sql`user_id = ${lea.id}`);
  const copies = Array.from({ length: 999 }, (_, n) => ({ ...post, id: undefined, picture: `public/${n}` }));
  await db.insert(announces).values(copies);

  const forOne = await statementsToLeave(tom);
  expect(forOne).toBeGreaterThan(10);
  expect(await statementsToLeave(lea)).toBeLessThanOrEqual(forOne);
  expect(await db.$count(announces)).toBe(0);
  expect(await db.$count(loosePictures)).toBeGreaterThan(900);
});

test('no picture of a member who has left is served, though its files are still there', async () => {
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  const { id } = await site.connect(tom, lea);
  const { body } = await lea.post('/messages', form({ conversation_id: id, image: await photo() }));
  const paths = [body.image_url, (await site.post(lea)).image];
  const statuses = () => Promise.all(paths.map(async (path) => (await site.guest.get(path)).status));
  expect(await statuses()).toEqual([200, 200]);

  jest.spyOn(site.services.store, 'remove').mockRejectedValue(new Error('Away'));
  await site.leave(lea);
  expect(await site.files('pictures')).not.toEqual([]);
  expect(await statuses()).toEqual([404, 404]);
});

import { jobTurns, loosePictures } from './database/schema';
import { fromNow, MINUTE } from './durations';
import { startHousekeeping } from './housekeeping';
import { takeTurn } from './job-turns';
import { convertPicture } from './pictures/convert';
import { storePicture, sweepPictures } from './pictures/lifecycle';
import { eventually } from './testing/eventually';
import { photo } from './testing/pictures';
import { useTestSite } from './testing/test-site';

const site = useTestSite();
const makeDue = () => site.services.db.update(loosePictures).set({ removeAt: fromNow(-1000) });

test('an operator’s store is rid of a picture whose request was killed, once it is surely abandoned', async () => {
  await site.post(await site.member('Lea'));
  await storePicture(site.services, await convertPicture(await photo()), 'public');
  await sweepPictures(site.services);
  expect(await site.files('pictures')).toHaveLength(6);
  await makeDue();
  await sweepPictures(site.services);
  expect(await site.files('pictures')).toHaveLength(3);
});

test('a member’s request clears only part of a backlog of pictures, and two processes clear the rest', async () => {
  const { db, store } = site.services;
  const keys = Array.from({ length: 35 }, (_, index) => `public/${index}`);
  await Promise.all(keys.map((key) => store.write(`${key}-320.webp`, Buffer.from(key))));
  await db.insert(loosePictures).values(keys.map((key) => ({ key, removeAt: fromNow(-1000) })));
  await sweepPictures(site.services);
  expect(await site.files('pictures')).toHaveLength(25);

  const stop = startHousekeeping(site.services, console);
  await sweepPictures(site.services);
  await eventually(async () => expect(await db.$count(loosePictures)).toBe(0)).finally(stop);
  expect(await site.files('pictures')).toEqual([]);
});

test('an operator’s periodic job runs on one process at a time, and again only when due, even after failing', async () => {
  const { db } = site.services;
  let runs = 0;
  const turn = (meanwhile = () => Promise.resolve()) =>
    takeTurn(db, { name: 'digest', every: MINUTE }, () => {
      runs++;
      return meanwhile();
    });
  const aMinutePasses = () => db.update(jobTurns).set({ dueAt: fromNow(-1000) });

  await Promise.all([turn(turn), turn(turn), turn(turn)]);
  await turn();
  expect(runs).toBe(1);
  await aMinutePasses();
  await expect(turn(() => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  await turn();
  expect(runs).toBe(2);
  await aMinutePasses();
  await turn();
  expect(runs).toBe(3);
});

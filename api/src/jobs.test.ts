import { jest } from '@jest/globals';
import { updateAccount } from './features/accounts/queries';
import { announces } from './features/announces/tables';
import { conversations } from './features/chat/tables';
import { contactSubmissions } from './features/contact/tables';
import { mailModerators } from './features/digest/digest';
import { digests } from './features/digest/tables';
import { startJobs } from './jobs';
import { jobTurns } from './services/jobs/tables';
import { takeTurn } from './services/jobs/turns';
import { convertPicture } from './services/pictures/convert';
import { storePicture, sweepPictures } from './services/pictures/lifecycle';
import { loosePictures } from './services/pictures/tables';
import { fromNow, MINUTE } from './system/durations';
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

  const stop = startJobs(site.services, console);
  await sweepPictures(site.services);
  await eventually(async () => expect(await db.$count(loosePictures)).toBe(0)).finally(stop);
  expect(await site.files('pictures')).toEqual([]);
});

test('no job fails on an operator’s database, whichever kind it is', async () => {
  const log = { ...console, error: jest.fn() };
  await startJobs(site.services, log)();
  expect(log.error.mock.calls).toEqual([]);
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

describe('mail to moderators', () => {
  const contact = () =>
    site.guest.post('/contact-submissions', { name: 'Awa', email: 'awa@example.org', message: 'Bonjour' });
  const lastMailed = (minutesAgo) =>
    site.services.db.update(digests).set({ mailedAt: fromNow(-minutesAgo * MINUTE) });
  const digestsTo = async ({ email }) =>
    (await site.mailsTo(email)).map(({ text }) => text).filter((text) => text.includes('/moderation/'));

  async function run(moderator) {
    await Promise.all([mailModerators(site.services), mailModerators(site.services)]);
    return (await digestsTo(moderator)).length;
  }

  test('each moderator is told in her language what waits for her, with links', async () => {
    const { db } = site.services;
    const [lea, noah] = [await site.member('Lea'), await site.member('Noah')];
    const [iris, hugo] = [await site.member('Iris', 'moderator'), await site.member('Hugo', 'moderator')];
    await updateAccount(db, iris.id, { language: 'fr' });
    for (const owner of [lea, lea, noah]) await site.listed(owner);
    await db.update(announces).set({ status: 'pending' });
    await updateAccount(db, noah.id, { suspendedAt: new Date() });
    await lea.post(`/announces/${await site.listed(hugo)}/reports`, { reason: 'Une arnaque.' });
    await contact();
    await db.update(contactSubmissions).set({ handledAt: new Date() });
    await contact();

    expect(await run(lea)).toBe(0);
    const pages = `${site.guest.url}/moderation`;
    expect((await digestsTo(iris))[0].split('\n\n').slice(0, -1)).toEqual([
      `2 annonces à relire\n${pages}/announcements`,
      `1 signalement à traiter\n${pages}/reports`,
      `1 message de contact à lire\n${pages}/contact`,
    ]);
    // The report is against him.
    expect((await digestsTo(hugo))[0].split('\n\n').slice(0, -1)).toEqual([
      `2 posts to review\n${pages}/announcements`,
      `1 contact message to read\n${pages}/contact`,
    ]);
  });

  test('a moderator is mailed as soon as work arrives, then once an hour until it is done', async () => {
    const iris = await site.member('Iris', 'moderator');
    expect(await run(iris)).toBe(0);
    await contact();
    expect(await run(iris)).toBe(1);
    await contact();
    await lastMailed(59);
    expect(await run(iris)).toBe(1);
    await lastMailed(61);
    expect(await run(iris)).toBe(2);
    await lastMailed(61);
    await site.services.db.update(contactSubmissions).set({ handledAt: new Date() });
    expect(await run(iris)).toBe(2);
  });

  test('a moderator gets one mail, not a pile, from a mail server that was away for hours', async () => {
    const iris = await site.member('Iris', 'moderator');
    await contact();
    for (let hours = 0; hours < 3; hours++) {
      await lastMailed(61);
      await mailModerators(site.services);
    }
    expect(await digestsTo(iris)).toHaveLength(1);
    expect(await run(iris)).toBe(1);
  });

  test('a running site mails its moderators, and a member who left a message unread', async () => {
    const [lea, iris] = [await site.member('Lea'), await site.member('Iris', 'moderator')];
    const { id } = await site.connect(iris, lea);
    await iris.post('/messages', { conversation_id: id, content: 'Bonjour' });
    await site.services.db.update(conversations).set({ receiverRemindAt: fromNow(-1000) });
    await contact();
    const stop = startJobs(site.services, console);
    await eventually(async () => {
      expect(await digestsTo(iris)).toHaveLength(1);
      expect((await site.mailsTo(lea.email)).map(({ text }) => text).join()).toContain(
        `/conversations?id=${id}`,
      );
    }).finally(stop);
  });
});

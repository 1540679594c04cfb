import { DAY, fromNow } from '../../system/durations';
import { useTestSite } from '../../testing/test-site';
import { tendOldPosts } from './ageing';

const site = useTestSite();
let lea;

const listed = async () =>
  (await site.guest.get('/announces/accepted?sort=alphabetical')).body.map(({ title }) => title);
const questions = async () =>
  (await site.mailsTo(lea.email)).filter(({ subject }) => subject.includes('still current'));
const aged = (title, days) => site.listed(lea, { title }, fromNow(-days * DAY));

async function wait(days) {
  const earlier = ['published_at', 'confirmed_at', 'asked_at'].map(
    (date) => `${date} = ${date} - interval '${days} days'`,
  );
  await site.query(`update announces set ${earlier.join()}`);
  await tendOldPosts(site.services, new AbortController().signal);
}

async function click(id, answer) {
  const [, token] = new RegExp(`/announcements/answer\\?post=${id}&answer=${answer}&token=(\\S+)`).exec(
    (await questions()).at(-1).text,
  );
  return site.guest.post(`/announces/${id}/answer`, { token, answer });
}

beforeEach(async () => {
  lea = await site.member('Lea');
});

test('however old a post is, its owner is asked first, in one mail, and has fourteen days', async () => {
  const [years] = [await aged('Aloès', 900), await aged('Buis', 30), await aged('Cactus', 2)];
  await wait(0);
  await wait(13);
  expect((await questions()).map(({ text }) => text.match(/Aloès|Buis|Cactus/g))).toEqual([
    ['Aloès', 'Buis'],
  ]);
  expect(await listed()).toEqual(['Aloès', 'Buis', 'Cactus']);
  expect((await lea.get('/user/announces')).body.map((post) => 'expires_at' in post)).toEqual([
    false,
    true,
    true,
  ]);

  await wait(1);
  expect(await listed()).toEqual(['Cactus']);
  expect((await site.guest.get(`/announces/${years}`)).body).toMatchObject({
    expired: true,
    availability: 'available',
  });
  await lea.post(`/announces/${years}/availability`, { availability: 'available' });
  await wait(0);
  expect(await listed()).toEqual(['Aloès', 'Cactus']);
  expect(await questions()).toHaveLength(1);
});

test('one click keeps a post for thirty more days, gives it, or undoes the other click', async () => {
  const id = await aged('Aloès', 30);
  await site.query(`update announces set availability = 'reserved'`);
  await wait(0);
  await wait(20);
  expect((await click(id, 'yes')).body).toEqual({ title: 'Aloès', kind: 'offer' });
  expect((await site.guest.get(`/announces/${id}`)).body.availability).toBe('reserved');
  await click(id, 'no');
  expect(await listed()).toEqual([]);
  await click(id, 'yes');
  await wait(29);
  expect([await listed(), (await questions()).length]).toEqual([['Aloès'], 1]);
  await wait(1);
  expect(await questions()).toHaveLength(2);
});

test('an old mail cannot bring back a plant that its owner has given on the site since', async () => {
  const id = await aged('Aloès', 30);
  await wait(0);
  await lea.post(`/announces/${id}/availability`, { availability: 'given' });
  expect((await click(id, 'yes')).body.code).toBe('outdated_link');
  expect(await listed()).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { useTestSite } from '../../testing/test-site';
import { alertMatches } from './tables';
import { matchNextPost } from './matching';
import { saveAlert } from './queries';
import { sendAlerts } from './telling';

const site = useTestSite({ RATE_LIMITS: 'off' });
let lea, tom;

const run = () => sendAlerts(site.services, new AbortController().signal);
const anHourPasses = () => site.query(`update alert_mailings set mailed_at = mailed_at - interval '1 hour'`);
const alertMails = async () =>
  (await site.mailsTo(lea.email)).filter(({ subject }) => subject.includes('alert'));

beforeEach(async () => {
  [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
});

test('a member is told once of a post, when it is first accepted, however often it is edited', async () => {
  const iris = await site.member('Iris', 'moderator');
  const accept = ({ id, updated_at }) =>
    iris.post(`/moderation/announces/${id}`, { status: 'accepted', updated_at });
  await lea.post('/user/alerts', { q: 'basil', near: 'Nice', radius_km: '10', sort: 'nearest' });
  await lea.post('/user/alerts', { category: 'Indoor Plants' });
  const post = await site.post(tom, { title: 'Basilic <b>pourpre</b>' });
  await run();
  expect(await alertMails()).toEqual([]);

  await accept(post);
  expect(await site.services.db.$count(alertMatches)).toBe(0);
  // An edit sends it back for review before the alerts have seen it.
  const edited = (await tom.send('PUT', `/announces/${post.id}`, { description: 'Semé.' })).body;
  await run();
  await accept(edited);
  await run();
  await accept((await tom.send('PUT', `/announces/${post.id}`, { description: 'Semé en mars.' })).body);
  await anHourPasses();
  await run();

  const mails = await alertMails();
  expect(mails.map(({ text }) => text.match(/\/announcements\/\d+\/details/g))).toEqual([
    [`/announcements/${post.id}/details`],
  ]);
  expect(mails[0].html).not.toContain('<b>');
});

test('further matches wait for the hour’s end and come in one mail, without those that have gone', async () => {
  await lea.post('/user/alerts', { q: 'pilea' });
  await site.listed(tom);
  await run();
  const ids = [];
  for (const title of ['Pilea un', 'Pilea deux', 'Pilea trois']) ids.push(await site.listed(tom, { title }));
  await run();
  expect(await alertMails()).toHaveLength(1);

  await tom.post(`/announces/${ids[1]}/availability`, { availability: 'given' });
  await anHourPasses();
  await Promise.all([run(), run()]);
  expect((await alertMails()).slice(1).map(({ text }) => text.match(/Pilea \w+/g))).toEqual([
    ['Pilea un', 'Pilea trois'],
  ]);
});

test('a match that waits is dropped with its alert, or with its post', async () => {
  await lea.post('/user/alerts', { q: 'pilea' });
  const { body: dropped } = await lea.post('/user/alerts', { q: 'aloe' });
  await site.listed(tom);
  await run();
  const gone = await site.listed(tom, { title: 'Pilea deux' });
  await site.listed(tom, { title: 'Aloe vera', description: 'Un rejet.' });
  await run();
  expect(await site.services.db.$count(alertMatches)).toBe(2);

  await lea.send('DELETE', `/user/alerts/${dropped.id}`);
  await tom.send('DELETE', `/announces/${gone}`);
  await anHourPasses();
  await run();
  expect(await alertMails()).toHaveLength(1);
  expect(await site.services.db.$count(alertMatches)).toBe(0);
});

test('an alert whose keys an upgrade has reset misses no post, and gets no other', async () => {
  await lea.post('/user/alerts', { q: 'pilea', near: 'Nice', radius_km: '10' });
  await lea.post('/user/alerts', { q: 'aloe', near: 'Brest', radius_km: '10' });
  await site.query(readFileSync('api/assets/migrations/0013_alert_keys.sql', 'utf8'));
  const id = await site.listed(tom);
  await site.listed(tom, { title: 'Aloe vera', description: 'Un rejet.' });
  await run();
  expect((await alertMails()).map(({ text }) => text.match(/\/announcements\/\d+/g))).toEqual([
    [`/announcements/${id}`],
  ]);
});

test('a member hears nothing of her own posts, of a blocked member’s, or of those before her alert', async () => {
  const zoe = await site.member('Zoe');
  await site.connect(lea, tom);
  await site.connect(lea, zoe);
  await lea.post('/user/blocks', { member_id: tom.id });
  await zoe.post('/user/blocks', { member_id: lea.id });
  await site.listed(await site.member('Max'), {}, new Date(Date.now() - 1000));
  await lea.post('/user/alerts', {});
  for (const owner of [lea, tom, zoe]) await site.listed(owner);
  await run();
  expect(await alertMails()).toEqual([]);
});

test('one click pauses a member’s alerts, and saving one again resumes it', async () => {
  await lea.post('/user/alerts', { q: 'pilea' });
  await site.listed(tom);
  await run();
  const [{ headers }] = await alertMails();
  const link = headers.find(({ key }) => key === 'list-unsubscribe').value.slice(1, -1);
  await site.listed(tom);
  await run();
  expect(
    (await fetch(link, { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click') })).status,
  ).toBe(204);
  await site.listed(tom);
  await anHourPasses();
  await run();
  expect(await alertMails()).toHaveLength(1);
  expect((await lea.get('/user/alerts')).body).toMatchObject([{ q: 'pilea', paused: true }]);
  expect(await lea.post('/user/alerts', { q: 'Piléa' })).toMatchObject({
    status: 200,
    body: { paused: false },
  });
});

test('a member keeps twenty alerts at most, even from two tabs, and is told of an unknown place', async () => {
  const answers = await Promise.all(
    Array.from({ length: 22 }, (_, n) => lea.post('/user/alerts', { q: `rose ${n}` })),
  );
  expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual([
    'too_many_alerts',
    'too_many_alerts',
  ]);
  expect((await tom.post('/user/alerts', { near: 'Atlantide' })).body.code).toBe('unknown_postal_code');
  expect((await tom.post('/user/alerts', { radius_km: 5 })).body.code).toBe('near_missing');
});

test('an alert matches exactly the posts that its search finds', async () => {
  const { db } = site.services;
  const column = (name, every) =>
    readFileSync(new URL(`../announces/search-quality/${name}`, import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .filter((_line, index) => index % every === 1)
      .map((line) => line.split('\t')[0]);
  const places = [
    ['Nice', '06000'],
    ['Cannes', '06400'],
    ['Marseille', '13001'],
    ['Lyon', '69004'],
    ['Nulle part', '00000'],
  ];
  const searches = [
    ...column('queries.tsv', 4).map((q) => ({ q })),
    ...['monsterra', '-', 'de'].map((q) => ({ q })),
    ...[1, 26, 30, 170, 200].map((radius_km) => ({ near: 'Nice', radius_km })),
    { kind: 'wanted' },
    { q: 'pothos', category: 'Herb Garden', near: 'Lyon' },
  ];
  const saved = [];
  for (const [index, search] of searches.entries()) {
    const member = index % 20 === 0 ? await site.member(`Member${index}`) : saved.at(-1).member;
    saved.push({ member, search, id: (await saveAlert(db, member.id, search)).alert.id });
  }
  for (const [index, title] of column('titles.tsv', 3).entries()) {
    const [city, postal_code] = places[index % places.length];
    await site.listed(tom, {
      title,
      city,
      postal_code,
      description: 'À prendre',
      kind: index % 7 === 6 ? 'wanted' : 'offer',
      category: index % 2 ? 'Herb Garden' : 'Indoor Plants',
    });
  }
  while (await matchNextPost(db));

  const matches = await db.select().from(alertMatches).orderBy(alertMatches.announceId);
  expect(matches.length).toBeGreaterThan(200);
  for (const { search, id } of saved) {
    const { body } = await site.guest.get(
      `/announces/accepted?${new URLSearchParams({ ...search, size: 100, sort: 'oldest' })}`,
    );
    // A search that finds nothing may drop words, which an alert never does.
    const isWidened = body[0]?.corrected_q?.split(' ').length < search.q?.split(' ').length;
    expect([
      search,
      matches.filter(({ alertId }) => alertId === id).map(({ announceId }) => announceId),
    ]).toEqual([search, isWidened ? [] : body.map((post) => post.id)]);
  }
});

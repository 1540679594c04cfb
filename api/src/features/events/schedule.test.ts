import { sql } from 'drizzle-orm';
import { rowsOf } from '../../database/database';
import { DAY, fromNow } from '../../system/durations';
import { form } from '../../testing/client';
import { useTestSite } from '../../testing/test-site';
import { isUpcoming } from './queries';
import { clocksOf } from './schedule';
import { endOfDay } from './wall-clock';

const site = useTestSite();
const EVENT = {
  title: 'Atelier',
  description: 'Des boutures.',
  date: '2037-03-28',
  time: '14:00',
  location: 'Nantes',
  organized_by: 'Le jardin',
  organizer_email: 'jardin@example.org',
};
let iris;
const announce = async (fields) => (await iris.post('/events', form({ ...EVENT, ...fields }))).body;

beforeEach(async () => {
  iris = await site.member('Iris', 'moderator');
});

test('a moderator gives an event an end, moves it, makes it last over a change of clocks, and removes it', async () => {
  const { id, end_date } = await announce({ end_date: '', end_time: '' });
  const after = async (edit) => (await iris.send('PUT', `/events/${id}`, edit)).body.end_date;
  expect(end_date).toBeNull();
  expect(await after({ end_time: '18:00' })).toBe('2037-03-28T17:00:00.000Z');
  expect(await after({ title: 'Troc' })).toBe('2037-03-28T17:00:00.000Z');
  expect(await after({ date: '2037-03-27' })).toBe('2037-03-27T17:00:00.000Z');
  expect(await after({ end_date: '2037-03-29' })).toBe('2037-03-29T16:00:00.000Z');
  expect(await after({ time_zone: 'America/Montreal' })).toBe('2037-03-29T22:00:00.000Z');
  expect((await iris.send('PUT', `/events/${id}`, { date: '2037-04-01' })).body.code).toBe(
    'end_not_after_start',
  );
  expect(await after({ end_date: null })).toBeNull();
});

test('a moderator is told what is wrong with an end', async () => {
  for (const [end, field, message] of [
    [{ end_time: '14:00' }, 'end_time', /^The end must come after the start/],
    [{ end_date: '2037-03-27', end_time: '18:00' }, 'end_date', /^The end must come after the start/],
    [{ end_date: '2037-03-29' }, 'end_time', /^Give the end time too/],
    [{ end_date: '2037-03-29', end_time: '02:30' }, 'end_time', /^This time does not exist/],
    [{ end_time: '18h' }, 'end_time', /not valid/],
    [{ end_date: '2137-03-29', end_time: '18:00' }, 'end_date', /not valid/],
  ]) {
    expect((await announce(end)).errors).toEqual({ [field]: [expect.stringMatching(message)] });
  }
});

test('a visitor still finds, page by page, the events that have begun and are not over', async () => {
  // A zone where it is between noon and one, so that today has room on both sides.
  const behind = new Date().getUTCHours() - 12;
  const timeZone = `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
  for (const [title, from, to] of [
    ['Tomorrow', 1],
    ['This morning', -0.2],
    ['Ended this morning', -0.2, -0.1],
    ['Yesterday', -1],
    ['All month', -20, 10],
  ]) {
    const schedule = { eventDate: fromNow(from * DAY), endDate: to && fromNow(to * DAY), timeZone };
    expect(await announce({ title, ...clocksOf(schedule) })).toMatchObject({ title });
  }
  const listed = (await site.guest.pages('/events?size=1')).flat();
  expect(listed.map(({ title }) => title)).toEqual(['All month', 'This morning', 'Tomorrow']);
});

test('the first page of the events to come reads none of the years before', async () => {
  const { db } = site.services;
  await db.execute(sql`insert into events
    (title, description, event_date, upcoming_until, time_zone, location, organized_by, organizer_email, search)
    select '', '', at, at + interval '3 hours', 'UTC', '', '', '', ''
    from generate_series(now() - interval '5000 days', now() + interval '1000 days', '1 day') at`);
  await db.execute(sql`analyze events`);
  const steps = await rowsOf(
    db,
    sql`explain analyze select id from events where ${isUpcoming(new Date())} order by event_date, id limit 11`,
  );
  expect(JSON.stringify(steps)).not.toMatch(/Seq Scan|Sort|Rows Removed by Filter: \d\d/);
});

test.each([
  ['Europe/Paris', '2027-03-27T23:00', '2027-03-28T22:00'],
  ['Europe/Paris', '2027-10-30T22:30', '2027-10-31T23:00'],
  ['America/Montreal', '2027-06-07T03:59', '2027-06-07T04:00'],
  ['America/Santiago', '2022-09-10T18:00', '2022-09-11T04:00'],
])('in %s, the day of %s UTC lasts until %s UTC', (zone, instant, end) => {
  expect(endOfDay(zone, new Date(`${instant}Z`))).toEqual(new Date(`${end}Z`));
});

import { DAY, fromNow } from '../../system/durations';
import { form } from '../../testing/client';
import { photo } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';
import { createEvent } from './queries';
import { instantAt } from './wall-clock';

const site = useTestSite();
const titles = async (query) =>
  (await site.guest.pages(`/events?size=1&${query}`)).flat().map(({ title }) => title);

beforeEach(async () => {
  for (const [title, inDays, location] of [
    ['Later', 9, 'Orléans'],
    ['Past', -2, 'Orléans'],
    ['Soon', 1, 'Lyon'],
  ]) {
    await createEvent(site.services.db, {
      title,
      location,
      description: 'Des dons.',
      picture: null,
      eventDate: fromNow(inDays * DAY),
      endDate: null,
      timeZone: 'Europe/Paris',
      organizedBy: 'Le jardin',
      organizerEmail: 'jardin@example.org',
    });
  }
});

test('a visitor sees the events to come, soonest first, or all of them, latest first', async () => {
  expect(await titles('')).toEqual(['Soon', 'Later']);
  expect(await titles('sort=latest')).toEqual(['Later', 'Soon', 'Past']);
});

test('a visitor searches events by place', async () => {
  expect(await titles('sort=upcoming&q=orleans')).toEqual(['Later']);
});

test('a visitor opens the link of a past event, and learns its time zone', async () => {
  const [{ id }] = (await site.guest.get('/events?sort=latest&q=past')).body;
  expect((await site.guest.get(`/events/${id}`)).body).toMatchObject({
    title: 'Past',
    time_zone: 'Europe/Paris',
  });
  expect((await site.guest.get(`/events/${id + 100}`)).status).toBe(404);
});

const EVENT = {
  title: 'Atelier',
  description: 'Des boutures.',
  date: '2027-03-28',
  time: '14:00',
  location: 'Nantes',
  organized_by: 'Le jardin',
  organizer_email: 'jardin@example.org',
};

test('a moderator announces an event once, moves it to Montréal and into the past, then deletes it', async () => {
  const iris = await site.member('Iris', 'moderator');
  const submit = async () =>
    iris.post('/events', form({ ...EVENT, image: await photo() }), { 'idempotency-key': 'a' });
  const { body: event } = await submit();
  expect(event).toMatchObject({ event_date: '2027-03-28T12:00:00.000Z', time_zone: 'Europe/Paris' });
  expect((await submit()).body).toEqual(event);

  const moved = { ...EVENT, date: '2020-01-15', time_zone: 'America/Montreal', location: 'Verdun' };
  const edit = () => iris.send('PUT', `/events/${event.id}`, { ...moved, updated_at: event.updated_at });
  expect((await edit()).body).toMatchObject({ event_date: '2020-01-15T19:00:00.000Z', image: event.image });
  expect((await edit()).status).toBe(200);
  expect(await titles('sort=latest&q=verdun')).toEqual(['Atelier']);

  expect((await iris.delete(`/events/${event.id}`)).status).toBe(204);
  expect(await site.files('pictures')).toEqual([]);
});

test('a moderator is told which of the date, the time and the zone cannot be', async () => {
  const iris = await site.member('Iris', 'moderator');
  const invalid = ['This value is not valid.'];
  for (const [field, value, errors] of [
    ['time', '02:30', ['This time does not exist on that day, because the clocks go forward.']],
    ['time', '24:00', invalid],
    ['date', '', ['This field is required.']],
    ['date', '2027-02-29', invalid],
    ['date', '0027-03-28', invalid],
    ['time_zone', 'Europe/Nantes', invalid],
    ['time_zone', '+01:00', invalid],
  ]) {
    expect((await iris.post('/events', { ...EVENT, [field]: value })).body.errors).toEqual({
      [field]: errors,
    });
  }
});

test('a time typed on the night the clocks change is the one that the clocks show', () => {
  for (const [zone, date, time, instant] of [
    ['Europe/Paris', '2027-03-28', '01:59', '2027-03-28T00:59'],
    ['Europe/Paris', '2027-03-28', '03:00', '2027-03-28T01:00'],
    ['Europe/Paris', '2027-10-31', '02:30', '2027-10-31T00:30'],
    ['Europe/Paris', '2027-10-31', '03:00', '2027-10-31T02:00'],
    ['America/Montreal', '2027-03-14', '00:00', '2027-03-14T05:00'],
    ['America/Montreal', '2027-03-14', '03:00', '2027-03-14T07:00'],
    ['America/Montreal', '2027-11-07', '01:30', '2027-11-07T05:30'],
    ['Pacific/Auckland', '2027-04-04', '02:30', '2027-04-03T13:30'],
    ['Australia/Lord_Howe', '2027-10-03', '02:30', '2027-10-02T15:30'],
  ]) {
    expect(instantAt(zone, date, time)).toEqual(new Date(`${instant}Z`));
  }
});

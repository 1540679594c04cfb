import { DAY, fromNow } from '../durations';
import { useTestSite } from '../testing/test-site';
import { createEvent } from './queries';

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
      description: 'Un troc.',
      picture: null,
      eventDate: fromNow(inDays * DAY),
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

import ICAL from 'ical.js';
import { useTestSite } from '../../testing/test-site';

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
const announce = async (fields) => (await iris.post('/events', { ...EVENT, ...fields })).body;

async function download({ id }) {
  const response = await fetch(`${site.services.siteUrl()}/api/events/${id}/calendar`);
  const text = await response.text();
  const entries = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  expect(entries).toHaveLength(1);
  return { headers: Object.fromEntries(response.headers), text, entry: new ICAL.Event(entries[0]) };
}

beforeEach(async () => {
  iris = await site.member('Iris', 'moderator');
});

test.each([
  ['Europe/Brussels', 'Europe/Brussels'],
  ['America/Montreal', 'America/Toronto'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['Australia/Lord_Howe', 'Australia/Lord_Howe'],
  ['UTC', 'UTC'],
])('a visitor’s calendar gets the instants of an event in %s, and its zone', async (time_zone, zone) => {
  const event = await announce({ time_zone, end_date: '2037-04-10', end_time: '18:00' });
  const { startDate, endDate } = (await download(event)).entry;
  expect([startDate, endDate].map((time) => time.toJSDate().toISOString())).toEqual([
    event.event_date,
    event.end_date,
  ]);
  expect([startDate.zone.tzid, startDate.hour, endDate.hour]).toEqual([zone, 14, 18]);
});

test('what a moderator wrote stays text, in the file and in its name', async () => {
  const title = 'Fête "d’été"; a,b\\c\r\nX-Header: 1';
  const description = `${'é🌱'.repeat(80)}\nEND:VEVENT\nBEGIN:VEVENT`;
  const event = await announce({ title, description, location: 'Salle\u000b2' });
  const { headers, text, entry } = await download(event);
  expect(headers).toMatchObject({
    'content-type': 'text/calendar; charset=utf-8',
    'content-disposition': `attachment; filename="fete-d-ete-a-b-c-x-header-1-${event.id}.ics"`,
  });
  expect([entry.summary, entry.location, entry.description]).toEqual([
    title.replace('\r', ''),
    'Salle 2',
    `${description}\n\nLe jardin\njardin@example.org`,
  ]);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual(
    [],
  );
  expect(entry.component.getFirstPropertyValue('url')).toMatch(new RegExp(`^http.+/events/${event.id}$`));
  expect(entry.component.hasProperty('dtend')).toBe(false);
});

test('a visitor who adds an event again after an edit replaces her copy, and no other', async () => {
  const event = await announce({});
  const { entry: before } = await download(event);
  await iris.send('PUT', `/events/${event.id}`, { title: 'Troc', time: '15:00' });
  const { entry: after } = await download(event);
  expect(after.uid).toBe(before.uid);
  expect(after.sequence).toBeGreaterThan(before.sequence);
  expect((await download(await announce({}))).entry.uid).not.toBe(before.uid);
  expect((await site.guest.get('/events/999999/calendar')).status).toBe(404);
});

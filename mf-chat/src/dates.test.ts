import { formatInstant, timeAgo } from './dates';

const afternoon = new Date(2026, 1, 3, 14, 5).toISOString();

test.each([
  ['en', '02:05 PM', '03 Feb 2026'],
  ['fr', '02:05 PM', '03 févr. 2026'],
])('a reader in %s sees the time as hh:mm A and the date as DD MMM YYYY', (language, time, date) => {
  expect(formatInstant(afternoon, 'messageTime', language)).toBe(time);
  expect(formatInstant(afternoon, 'postedDate', language)).toBe(date);
});

test('a member reads how long ago a message came, and never that it comes from the future', () => {
  const sent = Date.parse(afternoon);
  expect(timeAgo(afternoon, sent + 2 * 3_600_000, 'en')).toBe('2 hours ago');
  expect(timeAgo(afternoon, sent + 5 * 60_000, 'fr')).toBe('il y a 5 minutes');
  expect(timeAgo(afternoon, sent - 5 * 60_000, 'en')).toBeUndefined();
});

import { readExpiry } from './expiry';

test.each([
  ['90d', 90 * 24],
  [' 90 Days ', 90 * 24],
  ['90', 90 * 24],
  ['12h', 12],
  ['120min', 2],
  ['2 weeks', 14 * 24],
  ['6mo', 180 * 24],
  ['1y', 365 * 24],
])('a token with --expires %j lasts %d hours', (typed, hours) => {
  expect((Date.parse(readExpiry(typed)) - Date.now()) / 3_600_000).toBeCloseTo(hours, 1);
});

test.each([
  ['2040-01-31', '2040-01-31T23:59:59.999Z'],
  ['2040-01-31T12:00:00+02:00', '2040-01-31T10:00:00.000Z'],
  ['Never', undefined],
])('a token with --expires %j ends at %s', (typed, end) => {
  expect(readExpiry(typed)).toBe(end);
});

test.each(['', 'soon', '3m', '-1d', '2040', '2040-02-30', '01/02/2040', '99999y'])(
  '--expires %j is refused, with examples',
  (typed) => expect(() => readExpiry(typed)).toThrow('such as 30min'),
);

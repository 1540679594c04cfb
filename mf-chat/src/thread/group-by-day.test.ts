import { groupByDay } from './group-by-day';

test('a reader sees messages under her own calendar days, in the order they were sent', () => {
  const times = [
    [1, 0, 5],
    [1, 23, 59],
    [2, 0, 0],
    [1, 23, 59],
  ];
  const messages = times.map((time, id) => ({ id, created_at: new Date(2026, 2, ...time).toISOString() }));
  expect(groupByDay(messages).map(({ items }) => items.map(({ id }) => id))).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

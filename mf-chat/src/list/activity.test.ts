import { isOutdated, mostRecentFirst } from './activity';

const at = (hour) => `2026-03-01T${hour}:00:00.000Z`;
const conversation = (id, created, sent) => ({
  id,
  created_at: at(created),
  last_sent_at: sent ? at(sent) : null,
});

test('a member finds the most recently active conversation first, even one without a message', () => {
  const sorted = mostRecentFirst([conversation(1, 10, 11), conversation(2, 12), conversation(3, 10, 13)]);
  expect(sorted.map(({ id }) => id)).toEqual([3, 2, 1]);
});

test('a late answer does not bring back an older last message', () => {
  const known = [conversation(1, 10, 12), conversation(2, 10, 15)];
  expect(isOutdated(conversation(1, 10, 11), known)).toBe(true);
  expect(isOutdated(conversation(1, 10, 12), known)).toBe(false);
});

import { jest } from '@jest/globals';
import { followThread } from './follow-thread';

const PAGE = 5;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const settle = () => jest.advanceTimersByTimeAsync(0);

/** A conversation of `count` messages. Every state that its reader passes through is checked for gaps. */
function open(count, stored = []) {
  const server = { count, gate: undefined };
  const answer = async (first, last, next) => {
    const items = range(first, last).map((id) => ({ id }));
    await server.gate;
    return { items, next };
  };
  const upTo = (last) => answer(Math.max(1, last - PAGE + 1), last, last > PAGE ? String(last - PAGE) : null);
  const follower = followThread(
    {
      newest: () => upTo(server.count),
      older: (path) => upTo(Number(path)),
      after: (id) =>
        answer(id + 1, Math.min(server.count, id + PAGE), id + PAGE < server.count ? 'more' : null),
    },
    stored.map((id) => ({ id })),
  );
  const ids = () => follower.state().thread.messages.map(({ id }) => id);
  follower.subscribe(() => states.push(ids()));
  const push = () => follower.receive({ message: { id: ++server.count } });
  const stall = () => {
    let release;
    server.gate = new Promise((resolve) => (release = resolve));
    return release;
  };
  follower.start();
  return { server, follower, ids, push, stall };
}

let states;
beforeEach(() => {
  jest.useFakeTimers();
  states = [];
});
afterEach(() => {
  jest.useRealTimers();
  expect(states.filter((ids) => ids.some((id, index) => id !== ids[0] + index))).toEqual([]);
});

test('a member sees her stored messages at once, then the newest page in their place', async () => {
  const { ids, push } = open(40, [1, 2, 3]);
  push();
  expect(ids()).toEqual([1, 2, 3]);
  await settle();
  expect(ids()).toEqual(range(36, 41));
});

test('a member who missed several pages sees them all, before the message that arrives meanwhile', async () => {
  const { server, follower, ids, push, stall } = open(2);
  await settle();
  server.count = 19;
  const release = stall();
  follower.catchUp();
  push();
  expect(ids()).toEqual([1, 2]);
  release();
  await settle();
  expect(ids()).toEqual(range(1, 20));
});

test('a message whose event was lost is found by the next fetch, although a later event came', async () => {
  const { server, follower, ids, push } = open(0);
  await settle();
  server.count++;
  push();
  follower.catchUp();
  states = [];
  await settle();
  expect(ids()).toEqual([1, 2]);
});

test('a message that comes twice is shown once', async () => {
  const { follower, ids, push } = open(1);
  await settle();
  push();
  follower.receive({ message: { id: 2 } });
  follower.catchUp();
  await settle();
  expect(ids()).toEqual([1, 2]);
});

test('a message too large for its event is fetched, and keeps its place', async () => {
  const { server, follower, ids, push } = open(1);
  await settle();
  follower.receive({ message: { id: ++server.count }, partial: true });
  push();
  expect(ids()).toEqual([1]);
  await settle();
  expect(ids()).toEqual([1, 2, 3]);
});

test('a fetch that hangs on the dead connection does not hold up the next', async () => {
  const { server, follower, ids, stall } = open(1);
  await settle();
  stall();
  follower.catchUp();
  Object.assign(server, { count: 3, gate: undefined });
  follower.catchUp();
  await settle();
  expect(ids()).toEqual([1, 2, 3]);
});

test('a failed catch-up says so and tries again by itself, until the chat is closed', async () => {
  const { server, follower, ids, push } = open(1);
  await settle();
  const fail = async () => {
    server.gate = Promise.reject(new Error('Offline'));
    follower.catchUp();
    await settle();
    server.gate = undefined;
  };
  server.count = 3;
  await fail();
  push();
  expect([follower.state().error.message, ids()]).toEqual(['Offline', [1]]);
  await jest.runOnlyPendingTimersAsync();
  expect([follower.state().error, ids()]).toEqual([undefined, range(1, 4)]);

  await fail();
  follower.stop();
  expect(jest.getTimerCount()).toBe(0);
});

test('a member reads back to the first message, and no history counts as an arrival', async () => {
  const { follower, ids } = open(12);
  for (const first of [8, 3, 1]) {
    await settle();
    expect(ids()).toEqual(range(first, 12));
    follower.loadOlder();
  }
  expect(follower.state().thread).toMatchObject({ older: null, arrived: [] });
});

import { fromStored, toStored } from './stored-thread';

const DAY = 86_400_000;
const messages = Array.from({ length: 5000 }, (_, id) => ({ id }));

test('a long chat comes back from storage as its last page', () => {
  expect(fromStored(toStored(messages, 0), DAY)).toEqual(messages.slice(-50));
});

test('a chat whose pictures may have expired is not restored', () => {
  expect(fromStored(toStored(messages, 0), 7 * DAY)).toEqual([]);
});

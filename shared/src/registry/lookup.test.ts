import { prefetchPaths } from './lookup';

const prefetch = ['/threads?', '/threads/:id/messages?'];

test.each([
  ['?id=12', ['/threads?', '/threads/12/messages?']],
  ['', ['/threads?']],
  ['?id=', ['/threads?']],
  ['?id=../user/export%3F', ['/threads?']],
])("a member's route with the query '%s' prefetches %j", (search, paths) => {
  expect(prefetchPaths({ route: { access: 'member', prefetch }, params: {} }, search)).toEqual(paths);
});

test("the query does not replace a parameter of the route's path", () => {
  const match = { route: { access: 'member', prefetch: '/threads/:id?' }, params: { id: '3' } };
  expect(prefetchPaths(match, '?id=4')).toEqual(['/threads/3?']);
});

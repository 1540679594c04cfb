import { CONTRACT_ROUTES, recordOf } from './calls';
import { missingCalls } from './missing-calls';

const missing = (call, routes = CONTRACT_ROUTES) => missingCalls(recordOf([call]), routes);

test.each([
  'GET /announces/12',
  'GET /events/:slug?',
  'GET /articles*',
  'GET /moderation/*',
  'GET /moderation/*/messages',
  'POST /users/*?_method=PUT',
  'GET /*/wishes',
  'GET /services/seeds/wishes',
  'GET /announces/../user',
])('a team may call %s', (call) => {
  expect(missing(call)).toEqual([]);
});

test.each([
  ['GET /anounces/accepted', 'GET /announces/accepted'],
  ['GET /announces/acepted', 'GET /announces/accepted'],
  ['GET /api/user', 'GET /user'],
  ['GET articles', 'GET /articles'],
  ['GET /articles/', 'GET /articles'],
  ['GET /messages', 'POST /messages'],
  ['POST /announces/*/report', 'POST /announces/:id/reports'],
  ['GET /event(s', 'GET /events'],
])('a team that calls %s is pointed to %s', (call, nearest) => {
  expect(missing(call)).toEqual([`${call} (the nearest route is ${nearest})`]);
});

test('a call with an id needs its own route, which no neighbour replaces', () => {
  expect(missing('GET /announces/*', ['GET /announces/accepted', 'GET /announces/:id/preview'])).toHaveLength(
    1,
  );
});

test('a word fits a parameter that is not an id', () => {
  expect(missing('GET /tags/herbs', ['GET /tags/:name'])).toEqual([]);
});

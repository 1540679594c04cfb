import { callApi, createMember, PASSWORD, renderUi, server, unreachable } from '@bouture/platform/testing';
import { jest } from '@jest/globals';
import { act, waitFor } from '@testing-library/react';

const userOf = (host) => host.store.get(host.session.user);
const refusalOf = (call) => act(() => call.catch((error) => error));

afterEach(() => jest.useRealTimers());

test('logging out revokes the token on the server, and goes to login', async () => {
  const as = await createMember(server);
  const { host, url } = renderUi(null, { as, url: '/profile' });
  act(() => host.session.actions.signOut());
  await waitFor(() => expect(url()).toBe('/auth/login'));
  await waitFor(() => expect(callApi(server, as, 'GET /user')).rejects.toThrow('401'));
});

test.each([
  [401, true, (as) => callApi(server, as, 'POST /users/logout')],
  [403, false, () => undefined],
])(
  'a call refused with %i ends the session, and login knows the way back',
  async (status, verified, prepare) => {
    const as = await createMember(server, { verified });
    await prepare(as);
    const { host, url } = renderUi(null, { as, url: '/conversations?id=4' });
    expect(await refusalOf(host.api.get('/user/conversations'))).toMatchObject({ status });
    expect(userOf(host)).toBeNull();
    expect(url()).toBe('/auth/login?redirected=true&redirected_from=%2Fconversations%3Fid%3D4');
  },
);

test.each([401, 403])('a member whom a team’s service refuses with %i stays signed in', async (status) => {
  const as = await createMember(server);
  const refusing = (request) =>
    request.url.includes('/api/services/') ? Promise.resolve(new Response('', { status })) : fetch(request);
  const { host, url } = renderUi(null, { as, url: '/profile', fetch: refusing });
  expect(await refusalOf(host.api.get('/services/seeds/wishes'))).toMatchObject({ status });
  expect([userOf(host), url()]).toEqual([as.user, '/profile']);
});

test('the late refusal of an old token does not end the new session', async () => {
  const as = await createMember(server);
  await callApi(server, as, 'POST /users/logout');
  const again = await callApi(server, null, 'POST /users/login', {
    email: as.user.email,
    password: PASSWORD,
  });
  const { host } = renderUi(null, { as });
  const old = host.api.get('/user');
  act(() => host.session.actions.signIn(again));
  expect(await refusalOf(old)).toMatchObject({ status: 401 });
  expect(localStorage.getItem('token')).toBe(again.token);
});

test('a visitor whose stored token has expired stays on her public page, as a guest', async () => {
  const as = await createMember(server);
  await callApi(server, as, 'POST /users/logout');
  const { host, url } = renderUi(null, { as, url: '/articles' });
  await act(() => host.session.actions.refresh());
  expect([userOf(host), url()]).toEqual([null, '/articles']);
});

test('a member stays signed in while the server is away', async () => {
  const as = await createMember(server);
  const { host } = renderUi(null, { as, fetch: unreachable() });
  await act(() => host.session.actions.refresh());
  expect(userOf(host)).toEqual(as.user);
});

test('with a token and no stored user, the site waits five seconds for the server, and no longer', async () => {
  localStorage.setItem('token', 'abc');
  const { host } = renderUi(null, { fetch: () => new Promise(() => undefined) });
  jest.useFakeTimers();
  const done = jest.fn();
  void host.session.rehydrate().then(done);
  await jest.advanceTimersByTimeAsync(4999);
  expect(done).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(done).toHaveBeenCalled();
});

test.each([
  ['en', 'Something went wrong'],
  ['fr', 'Une erreur est survenue'],
])("a proxy's error page reads, in %s, as %j", async (language, message) => {
  const { host } = renderUi(null, {
    language,
    fetch: async () => new Response('<h1>Bad Gateway', { status: 502 }),
  });
  expect(await refusalOf(host.api.get('/articles'))).toMatchObject({ status: 502, message });
});

test.each([
  ['when the line returns', () => dispatchEvent(new Event('online'))],
  ['at the next visit', () => renderUi(null)],
])('a logout made offline revokes the token %s', async (_, comeBack) => {
  const as = await createMember(server);
  const send = jest.fn(unreachable('/logout'));
  const { host } = renderUi(null, { as, fetch: send });
  act(() => host.session.actions.signOut());
  await waitFor(() => expect(send).toHaveBeenCalled());
  await callApi(server, as, 'GET /user');

  send.mockImplementation(fetch);
  comeBack();
  await waitFor(() => expect(JSON.stringify({ ...localStorage })).not.toContain(as.token));
  await expect(callApi(server, as, 'GET /user')).rejects.toThrow('401');
});

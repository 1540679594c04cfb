import {
  callApi,
  createMember,
  renderRemote,
  say,
  server,
  startConversation,
} from '@bouture/platform/testing';
import { jest } from '@jest/globals';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';

afterEach(() => jest.restoreAllMocks());

test('the header counts unread messages live, and shows nothing when there are none', async () => {
  const { id, owner, adopter } = await startConversation(server);
  const { container } = await renderRemote('mf-chat', '/slots/header.unread', { as: adopter });
  await say(server, owner, id, 'Un');
  expect(await screen.findByText('1 unread message')).toBeInTheDocument();
  await say(server, owner, id, 'Deux');
  expect(await screen.findByText('2 unread messages')).toBeInTheDocument();

  await callApi(server, adopter, `POST /conversations/${id}/read`);
  await waitFor(() => expect(container.textContent).toBe(''));
  expect(container.querySelector('svg')).toBeNull();
});

test('a member who has yet to verify her address is not logged out by the header’s badge', async () => {
  const calls = [];
  const { container } = await renderRemote('mf-chat', '/slots/header.unread', {
    as: await createMember(server, { verified: false }),
    fetch: (request) => (calls.push(request.url), fetch(request)),
  });
  await expect(
    waitFor(() => expect(calls.join()).toContain('/realtime'), { timeout: 1500 }),
  ).rejects.toThrow();
  expect(container.textContent).toBe('');
});

test('a message is marked read only once its conversation is open in a visible tab', async () => {
  const { id, owner, adopter } = await startConversation(server);
  const visibility = jest.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  const calls = [];
  await say(server, owner, id, 'Un');
  await renderRemote('mf-chat', `/conversations?id=${id}`, {
    as: adopter,
    fetch: (request) => (calls.push(request.url), fetch(request)),
  });
  const messages = within(await screen.findByRole('region', { name: 'Messages' }));
  await messages.findByText('Un');
  await say(server, owner, id, 'Deux');
  await messages.findByText('Deux');
  await screen.findByText('2 unread messages');
  expect(calls.filter((url) => url.endsWith('/read'))).toEqual([]);

  visibility.mockReturnValue('visible');
  // Awaited, since a part of the page may still be loading.
  await act(async () => void fireEvent(document, new Event('visibilitychange')));
  await waitFor(() => expect(screen.queryByText(/unread message/)).toBeNull());
  expect(await callApi(server, adopter, 'GET /user')).toMatchObject({ unread_count: 0 });
});

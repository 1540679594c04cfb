import {
  callApi,
  createMember,
  Network,
  renderRemote,
  say,
  server,
  setViewportWidth,
  startConversation,
  unreachable,
} from '@bouture/platform/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';

const open = (url, as, options) => renderRemote('mf-chat', url, { as, ...options });
const list = () => within(screen.getByRole('region', { name: 'Conversations' }));
const rows = () =>
  list()
    .queryAllByRole('link')
    .map((row) => row.textContent);
const onePerPage = (request) =>
  fetch(
    request.url.endsWith('/user/conversations') ? new Request(`${request.url}?size=1`, request) : request,
  );

test('a visitor is sent to login, and /chats leads a member to her conversations', async () => {
  const visitor = await open('/conversations');
  expect(visitor.url()).toBe('/auth/login?redirected=true&redirected_from=%2Fconversations');
  visitor.unmount();

  const { url } = await open('/chats', await createMember(server));
  expect(await screen.findByText('No conversations yet')).toBeVisible();
  expect(url()).toBe('/conversations');
  expect(screen.getByText('No conversation selected')).toBeVisible();
  expect(screen.getByText('Choose a conversation from the list to start chatting')).toBeVisible();
});

test('an owner finds who wrote to her in the list, and opens the chat beside the plant’s details', async () => {
  const { id, owner, adopter } = await startConversation(server, { title: 'Pilea' });
  await say(server, adopter, id, 'Bonjour');
  const { user, url } = await open('/conversations', owner);

  const row = await list().findByRole('link', {
    name: /Pilea with Léa Martin just now Bonjour 1 unread message/,
  });
  await user.click(row);
  expect(url()).toBe(`/conversations?id=${id}`);
  expect(screen.getByRole('heading', { level: 2, name: 'Pilea' }).parentElement).toHaveTextContent(
    'Léa Martin',
  );
  const details = within(screen.getByRole('region', { name: 'About the plant' }));
  expect(details.getAllByRole('definition').map((fact) => fact.textContent)).toEqual([
    'Hugo Petit',
    'Nantes, France',
    '44000',
    expect.stringMatching(/^\d\d [A-Z][a-z]{2} \d{4}$/),
  ]);
});

test('a member reads the screen in French', async () => {
  const { id, adopter } = await startConversation(server);
  await say(server, adopter, id, 'Bonjour');
  await open(`/conversations?id=${id}`, adopter, { language: 'fr' });
  expect(await screen.findByText('Vous')).toBeVisible();
  expect(await screen.findByRole('link', { name: /avec Hugo Petit à l’instant/ })).toBeVisible();
});

test('the list follows every conversation live, and a screen reader hears of them', async () => {
  const fern = await startConversation(server, { title: 'Fern' });
  const { owner, adopter } = fern;
  const aloe = await startConversation(server, { owner, adopter, title: 'Aloe' });
  await open(`/conversations?id=${aloe.id}`, owner);
  await waitFor(() =>
    expect(rows()).toEqual([expect.stringMatching(/^Aloe/), expect.stringMatching(/^Fern/)]),
  );

  await startConversation(server, { owner, adopter, title: 'Basil' });
  await waitFor(() => expect(rows()[0]).toMatch(/^Basil.*No messages yet/));
  await say(server, adopter, aloe.id, 'Ping');
  await within(screen.getByRole('region', { name: 'Messages' })).findByText('Ping');

  await say(server, adopter, fern.id, 'Un', 'Deux');
  await waitFor(() => expect(rows()[0]).toMatch(/^Fern.*Deux.*2 unread messages/));
  expect(rows()).toHaveLength(3);
  const news = await screen.findByText('New message in your conversation with Léa Martin');
  expect(news.parentElement).toHaveRole('status');
});

test('a link opens a conversation that is not on the list’s first page', async () => {
  const { id, owner, adopter } = await startConversation(server, { title: 'Fern' });
  await startConversation(server, { owner, adopter, title: 'Aloe' });
  const { user } = await open(`/conversations?id=${id}`, owner, { fetch: onePerPage });

  expect(await screen.findByRole('heading', { level: 2, name: 'Fern' })).toBeVisible();
  await waitFor(() => expect(rows()).toEqual([expect.stringMatching(/^Aloe/)]));
  await user.click(screen.getByRole('button', { name: 'Load more' }));
  expect(await list().findByRole('link', { name: /Fern/, current: true })).toBeVisible();
});

test('a member who asks for more while the list catches up is heard', async () => {
  const { owner, adopter } = await startConversation(server, { title: 'Fern' });
  await startConversation(server, { owner, adopter, title: 'Aloe' });
  let release;
  let held = Promise.resolve();
  const { user } = await open('/conversations', owner, {
    fetch: async (request) => {
      await held;
      return onePerPage(request);
    },
  });
  const more = await screen.findByRole('button', { name: 'Load more' });

  held = new Promise((resolve) => (release = resolve));
  await act(async () => void fireEvent(document, new Event('visibilitychange')));
  await user.click(more);
  expect(more).toHaveAttribute('aria-busy', 'true');
  release();
  await waitFor(() =>
    expect(rows()).toEqual([expect.stringMatching(/^Aloe/), expect.stringMatching(/^Fern/)]),
  );
});

test('a link to someone else’s conversation, or with a junk id, says so', async () => {
  const { id } = await startConversation(server);
  const stranger = await createMember(server);
  for (const asked of [id, 'abc', '', '-1', '1.5', '99999999999999999999', '../user']) {
    const { unmount } = await open(`/conversations?id=${asked}`, stranger);
    expect(await screen.findByText('Conversation not found')).toBeVisible();
    unmount();
  }
});

test('a list that fails to load is emptied, says so, and comes back on retry', async () => {
  const { owner } = await startConversation(server);
  const first = await open('/conversations', owner);
  await waitFor(() => expect(rows()).toHaveLength(1));
  first.unmount();

  const network = new Network(unreachable('/realtime')).cut();
  const { user } = await open('/conversations', owner, {
    fetch: network.fetch,
  });
  expect(await screen.findByRole('alert')).toHaveTextContent('Your conversations could not be loaded');
  expect(rows()).toEqual([]);
  network.mend();
  await user.click(screen.getByRole('button', { name: 'Try Again' }));
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
  expect(rows()).toHaveLength(1);
});

test('a chat outlives its announcement', async () => {
  const { id, announce, owner, adopter } = await startConversation(server);
  await open(`/conversations?id=${id}`, adopter);
  expect(await screen.findByRole('link', { name: 'See the plant' })).toHaveAttribute(
    'href',
    `/announcements/${announce.id}/details`,
  );
  await callApi(server, owner, `DELETE /announces/${announce.id}`);
  expect(await screen.findByText('Deleted announcement')).toBeVisible();
  expect(screen.queryByRole('link', { name: 'See the plant' })).toBeNull();
  expect(screen.getByRole('textbox')).toBeEnabled();
});

test('on a phone, a member goes from the list to the chat, its details, and back to the same row', async () => {
  const { adopter } = await startConversation(server, { title: 'Pilea' });
  setViewportWidth(767);
  const { user } = await open('/conversations', adopter);
  await user.click(await list().findByRole('link', { name: /Pilea/ }));

  expect(screen.getByRole('heading', { level: 1, name: 'Pilea' })).toHaveFocus();
  expect(screen.queryByRole('region', { name: 'Conversations' })).toBeNull();
  expect(screen.queryByText('44000')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'About the plant' }));
  expect(screen.getByRole('dialog')).toHaveTextContent('44000');
  await user.click(screen.getByRole('button', { name: 'Close' }));
  await user.click(screen.getByRole('button', { name: 'Back to conversations' }));
  await waitFor(() => expect(list().getByRole('link', { name: /Pilea/ })).toHaveFocus());
});

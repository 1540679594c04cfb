import {
  Network,
  renderRemote,
  say,
  server,
  startConversation,
  unreachable,
} from '@bouture/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';

const messages = () => within(screen.getByRole('region', { name: 'Messages' }));
const announced = () =>
  screen
    .getAllByRole('status')
    .map((status) => status.textContent)
    .join('');

async function open(id, as, options) {
  const rendered = await renderRemote('mf-chat', `/conversations?id=${id}`, { as, ...options });
  await screen.findByRole('region', { name: 'Messages' });
  return rendered;
}

test('a member sees her own messages on the left as "You", and the other party’s on the right', async () => {
  const { id, owner, adopter } = await startConversation(server);
  await say(server, adopter, id, 'Bonjour');
  await say(server, owner, id, 'Salut');
  await open(id, adopter);

  const [own, theirs] = await messages().findAllByRole('listitem');
  expect(own).toHaveTextContent(/^You\d\d:\d\d [AP]MBonjour$/);
  expect(own).toHaveAttribute('data-side', 'left');
  expect(theirs).toHaveTextContent(/^Hugo Petit\d\d:\d\d [AP]MSalut$/);
  expect(theirs).toHaveAttribute('data-side', 'right');
});

test('a screen reader hears a new message, but neither the history nor the member’s own', async () => {
  const { id, owner, adopter } = await startConversation(server);
  await say(server, owner, id, 'Hier');
  await open(id, adopter);
  await messages().findByText('Hier');
  expect(announced()).toBe('');

  await say(server, adopter, id, 'Moi');
  await messages().findByText('Moi');
  expect(announced()).toBe('');
  await say(server, owner, id, 'Maintenant');
  await waitFor(() => expect(announced()).toBe('Hugo Petit says: Maintenant'));
});

test('a message too large for an event arrives whole, in the chat and in the list', async () => {
  const { id, owner, adopter } = await startConversation(server);
  await open(id, adopter);
  await messages().findByText('Say hello to Hugo Petit.');
  await say(server, owner, id, 'Ping');
  await messages().findByText('Ping');

  const long = '葉'.repeat(4000);
  await say(server, owner, id, long);
  expect(await messages().findByText(long)).toBeVisible();
  expect(await screen.findByRole('link', { name: /葉葉葉/ })).toBeVisible();
});

test('a member who returns offline reads her stored messages, is told, and catches up on retry', async () => {
  const { id, owner, adopter } = await startConversation(server);
  // The reader sent this one, so no "mark as read" is still on its way when the next message comes.
  await say(server, adopter, id, 'Avant');
  const first = await open(id, adopter);
  await messages().findByText('Avant');
  await screen.findByRole('link', { name: /Avant/ });
  first.unmount();
  expect(Object.keys(JSON.parse(localStorage.getItem('root')))).toEqual(
    expect.arrayContaining(['conversations', 'messages']),
  );

  await say(server, owner, id, 'Après');
  const network = new Network().cut('/messages');
  const { user } = await open(id, adopter, {
    fetch: network.fetch,
  });
  expect(messages().getByText('Avant')).toBeVisible();
  expect(await screen.findByText(/The latest messages could not be loaded/)).toBeVisible();
  expect(await screen.findByRole('link', { name: /Après 1 unread message/ })).toBeVisible();

  const retry = screen.getByRole('button', { name: 'Try Again' });
  network.mend();
  await user.click(retry);
  expect(await messages().findByText('Après')).toBeVisible();
  expect(screen.queryByText(/could not be loaded/)).toBeNull();
});

test('a chat whose messages cannot be had says why', async () => {
  const { id, adopter } = await startConversation(server);
  await open(id, adopter, { fetch: unreachable('/messages') });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The messages could not be loadedSomething went wrong',
  );
});

test('a member can follow an address that the other party sent', async () => {
  const { id, owner, adopter } = await startConversation(server);
  await say(server, owner, id, 'Le plan : www.example.org/plan.');
  await open(id, adopter);
  const link = await messages().findByRole('link', { name: 'www.example.org/plan' });
  expect(link).toHaveAttribute('href', 'https://www.example.org/plan');
  expect(link).toHaveAttribute('rel', 'nofollow ugc noopener');
});

import {
  callApi,
  losingAnswers,
  renderRemote,
  renderUi,
  server,
  startConversation,
  storedTexts,
  storeFirstFormat,
  unreachable,
} from '@bouture/platform/testing';
import { jest } from '@jest/globals';
import { act, screen, waitFor, within } from '@testing-library/react';

const input = () => screen.getByRole('textbox', { name: 'Your message' });
const thread = () => screen.getByRole('region', { name: 'Messages' });
const bubbles = () => [...thread().querySelectorAll('li > div > p')].map((text) => text.textContent);
const pending = () => screen.queryByRole('list', { name: 'Waiting to be sent' });
const press = async (user, name) => user.click((await screen.findAllByRole('button', { name }))[0]);
const isSend = (request) => request.method === 'POST' && request.url.endsWith('/messages');
const noSocket = unreachable('/realtime');

async function open({ id, adopter }, fetch) {
  const rendered = await renderRemote('mf-chat', `/conversations?id=${id}`, { as: adopter, fetch });
  await waitFor(() => expect(input()).toHaveFocus());
  return rendered;
}

async function expectDelivered(chat, texts) {
  await waitFor(() => expect(pending()).toBeNull());
  await waitFor(() => expect(bubbles()).toEqual(texts));
  expect(await storedTexts(server, chat)).toEqual(texts);
}

/** Node stops passing an abort on to a request that has been collected. */
const hanging = [];

/** A call that never answers, and ends only when the page gives it up. */
function hang(request) {
  hanging.push(request);
  const { signal } = request;
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

afterEach(() => jest.restoreAllMocks());

test('on a slow line the box empties at once, and a message that begins like the last arrives whole', async () => {
  const chat = await startConversation(server);
  let release;
  const slow = new Promise((resolve) => (release = resolve));
  const { user } = await open(chat, async (request) => {
    if (isSend(request)) await slow;
    return fetch(request);
  });
  await user.keyboard('Oui{Enter}Oui, demain{Enter}Oui, de');
  expect(bubbles()).toEqual(['Oui', 'Oui, demain']);
  release();
  await expectDelivered(chat, ['Oui', 'Oui, demain']);
  expect(input()).toHaveValue('Oui, de');
});

test('messages written offline say so, outlive a reload, and leave in order when the line returns', async () => {
  const chat = await startConversation(server);
  const onLine = jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  const line = (request) => (navigator.onLine ? fetch(request) : unreachable('/api/messages')(request));
  const first = await open(chat, line);
  await first.user.keyboard('Un{Enter}Deux{Enter}Trois{Enter}');
  expect(screen.getAllByText(/You are offline/)).toHaveLength(3);
  await first.user.click(screen.getAllByRole('button', { name: 'Withdraw' })[1]);
  first.unmount();

  await open(chat, line);
  await waitFor(() => expect(bubbles()).toEqual(['Un', 'Trois']));
  onLine.mockReturnValue(true);
  act(() => void dispatchEvent(new Event('online')));
  await expectDelivered(chat, ['Un', 'Trois']);
});

test.each([
  ['with its socket', fetch],
  ['without a socket', noSocket],
])('a message whose answer is lost appears once %s, and is never called unsent', async (_, send) => {
  const chat = await startConversation(server);
  const sends = jest.fn(send);
  const { user } = await open(chat, losingAnswers('/api/messages', sends));
  await user.keyboard('Samedi{Enter}Samedi matin{Enter}');
  await expectDelivered(chat, ['Samedi', 'Samedi matin']);
  expect(screen.queryByText(/Not sent/)).toBeNull();
  expect(sends.mock.calls.filter(([request]) => isSend(request))).toHaveLength(2);
});

test('a send that hangs leaves the box usable, and can be sent again', async () => {
  const chat = await startConversation(server);
  let hangs = 1;
  const { user } = await open(chat, (request) =>
    isSend(request) && hangs-- > 0 ? hang(request) : fetch(request),
  );
  await user.keyboard('Un{Enter}Deux{Enter}');
  await press(user, 'Send again');
  await expectDelivered(chat, ['Un', 'Deux']);
});

test('a member who withdraws a message that was delivered already is told so', async () => {
  const chat = await startConversation(server);
  const { user } = await open(chat, async (request) => {
    const response = await noSocket(request);
    return isSend(request) ? hang(request) : response;
  });
  await user.keyboard('Trop tard{Enter}');
  await waitFor(async () => expect(await storedTexts(server, chat)).toEqual(['Trop tard']));
  await press(user, 'Withdraw');
  expect(await screen.findByText('That message had already been delivered')).toBeVisible();
  await expectDelivered(chat, ['Trop tard']);
});

test('a refused message says why, holds back no other, and can go back to the box', async () => {
  const chat = await startConversation(server);
  const { user, router } = await open(chat);
  await user.upload(
    document.querySelector('input[type=file]'),
    new File(['text'], 'faux.png', { type: 'image/png' }),
  );
  await user.type(input(), 'La voici{Enter}Alors ?{Enter}');
  expect(await within(thread()).findByRole('alert')).toHaveTextContent(
    /^Not sent\. This file is not an image/,
  );
  await act(() => router.navigate('/conversations'));
  await user.click(await screen.findByRole('link', { name: /Not sent/ }));
  await press(user, 'Edit');
  expect(input()).toHaveValue('La voici');
  await expectDelivered(chat, ['Alors ?']);
});

test('a message that waits is not sent in the name of the next member to sign in, and leaves from any page', async () => {
  const chat = await startConversation(server);
  let send = unreachable('/api/messages');
  const first = await open(chat, (request) => send(request));
  await first.user.keyboard('De ma part{Enter}');
  await screen.findByText(/The site cannot be reached/);
  act(() => first.host.session.refuse(chat.adopter.token));
  act(() => first.host.session.actions.signIn(chat.owner));
  send = fetch;
  act(() => void dispatchEvent(new Event('online')));
  act(() => first.host.session.refuse(chat.owner.token));
  first.unmount();

  await renderRemote('mf-chat', '/slots/header.unread', { as: chat.adopter });
  await waitFor(async () =>
    expect(await callApi(server, chat.owner, `GET /conversations/${chat.id}/messages`)).toMatchObject([
      { content: 'De ma part', sender_id: chat.adopter.user.id },
    ]),
  );
});

test('drafts in the first stored format are carried over, and one that was marked unsent is not doubled', async () => {
  const chat = await startConversation(server);
  const other = await startConversation(server, { owner: chat.owner, adopter: chat.adopter });
  await fetch(`${server.url}/api/messages`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${chat.adopter.token}`,
      'content-type': 'application/json',
      'idempotency-key': 'k2',
    },
    body: JSON.stringify({ conversation_id: other.id, content: 'Partie' }),
  });
  const third = await startConversation(server, { owner: chat.owner, adopter: chat.adopter });
  renderUi(null, { as: chat.adopter }).unmount();
  const draft = (text, key, unsent) => ({ text, replyTo: null, picture: null, key, unsent });
  const drafts = {
    [chat.id]: draft('À moitié', 'k1', false),
    [other.id]: draft('Partie', 'k2', true),
    [third.id]: draft('Restée', 'k3', true),
  };
  storeFirstFormat('drafts', drafts, { private: true });

  const { router, user } = await open(chat);
  await waitFor(() => expect(input()).toHaveValue('À moitié'));
  await waitFor(() => expect(JSON.parse(localStorage.root).drafts.value).toEqual({}));
  await act(() => router.navigate(`/conversations?id=${other.id}`));
  await screen.findByRole('button', { name: 'Reply to “Partie”' });
  await expectDelivered(other, ['Partie']);
  await act(() => router.navigate(`/conversations?id=${third.id}`));
  await press(user, 'Send again');
  await expectDelivered(third, ['Restée']);
});

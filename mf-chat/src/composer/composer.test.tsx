import {
  callApi,
  renderRemote,
  say,
  server,
  startConversation,
  testPicture,
} from '@bouture/platform/testing';
import { jest } from '@jest/globals';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';

const messages = () => within(screen.getByRole('region', { name: 'Messages' }));
const input = () => screen.getByRole('textbox', { name: 'Your message' });
const picker = () => document.querySelector('input[type=file]');
const isSend = (request) => request.method === 'POST' && request.url.endsWith('/messages');
const received = async ({ id, owner }) =>
  (await callApi(server, owner, `GET /conversations/${id}/messages`)).map(({ content }) => content);

async function open({ id, adopter }, fetch) {
  const rendered = await renderRemote('mf-chat', `/conversations?id=${id}`, { as: adopter, fetch });
  await waitFor(() => expect(input()).toHaveFocus());
  return rendered;
}

async function losingAnswers(request) {
  const response = await fetch(request);
  if (isSend(request)) throw new TypeError('connection reset');
  return response;
}

afterEach(() => jest.restoreAllMocks());

test('Enter sends, Shift+Enter breaks the line, and blank text goes nowhere', async () => {
  const chat = await startConversation(server);
  const { user } = await open(chat);
  await user.keyboard('  {Enter}');
  expect(screen.getByRole('button', { name: 'Send' })).toBeDisabled();
  await user.keyboard('Un{Shift>}{Enter}{/Shift}deux{Enter}{Enter}');
  await waitFor(() => expect(input()).toHaveValue(''));
  expect(await messages().findByText('Un deux')).toBeVisible();
  expect(await received(chat)).toEqual(['Un\ndeux']);
});

test('the Enter that confirms an input method’s composition does not send, in Safari either', async () => {
  const chat = await startConversation(server);
  const { user } = await open(chat);
  await user.keyboard('植');
  fireEvent.keyDown(input(), { key: 'Enter', keyCode: 13, isComposing: true });
  fireEvent.keyDown(input(), { key: 'Enter', keyCode: 229 });
  await user.keyboard('物{Enter}');
  await waitFor(() => expect(input()).toHaveValue(''));
  expect(await received(chat)).toEqual(['植物']);
});

test('a member answers a message with a captioned picture, and the composer is ready for the next', async () => {
  const chat = await startConversation(server);
  await say(server, chat.owner, chat.id, 'Une photo ?');
  const { user } = await open(chat);
  await user.click(await screen.findByRole('button', { name: 'Reply to “Une photo ?”' }));
  await user.upload(picker(), testPicture('feuille.png'));
  await user.type(input(), 'La voici');
  await user.click(screen.getByRole('button', { name: 'Send' }));

  const sent = (await messages().findByRole('img', { name: 'Picture sent by you' })).closest('li');
  expect(within(sent).getByText('La voici')).toBeVisible();
  expect(within(sent).getByRole('blockquote')).toHaveTextContent('Hugo PetitUne photo ?');
  await waitFor(() => expect(input()).toHaveValue(''));
  expect(input()).toHaveFocus();
  expect(screen.queryByText('feuille.png')).toBeNull();
  expect(screen.queryByRole('button', { name: 'Cancel the reply' })).toBeNull();
});

test('a file that is no picture is refused, and the text stays', async () => {
  const { user } = await open(await startConversation(server));
  await user.keyboard('Voici');
  await user.upload(picker(), new File(['%PDF'], 'notice.pdf', { type: 'application/pdf' }));
  expect(screen.getByRole('alert')).toHaveTextContent('One or more files are not of accepted type');
  expect(input()).toHaveValue('Voici');
});

test('a message that is too long is kept whole, with the server’s reason on the field', async () => {
  const { user } = await open(await startConversation(server));
  await user.paste('a'.repeat(4001));
  await user.keyboard('{Enter}');
  await screen.findByRole('alert');
  expect(input()).toBeInvalid();
  expect(input()).toHaveAccessibleDescription(/Not sent.*4,?000/);
  expect(input()).toHaveValue('a'.repeat(4001));
});

test('a send whose answer is lost stays as unsent, and its retry after a reload appears once', async () => {
  const chat = await startConversation(server);
  const first = await open(chat, losingAnswers);
  await first.user.keyboard('Bonjour{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Not sentSomething went wrong');
  first.unmount();

  const { user } = await open(chat);
  expect(input()).toHaveValue('Bonjour');
  await user.click(screen.getByRole('button', { name: 'Send again' }));
  await waitFor(() => expect(input()).toHaveValue(''));
  expect(screen.queryByRole('alert')).toBeNull();
  expect(await messages().findAllByRole('listitem')).toHaveLength(1);
  expect(await received(chat)).toEqual(['Bonjour']);
});

test('a draft that is changed after a lost answer is sent as the new message that it is', async () => {
  const chat = await startConversation(server);
  const { user } = await open(chat, losingAnswers);
  await user.keyboard('Samedi{Enter}');
  await screen.findByRole('alert');
  await user.keyboard(' matin{Enter}');
  await waitFor(async () => expect(await received(chat)).toEqual(['Samedi', 'Samedi matin']));
});

test('a member who types faster than the network loses nothing, and her messages stay apart', async () => {
  const chat = await startConversation(server);
  let release;
  const slow = new Promise((resolve) => (release = resolve));
  const { user } = await open(chat, async (request) => {
    if (isSend(request)) await slow;
    return fetch(request);
  });
  await user.keyboard('Un{Enter}Deux{Enter}Tro');
  expect(screen.getByRole('button', { name: 'Send' })).toBeDisabled();
  release();
  await waitFor(() => expect(input()).toHaveValue('Tro'));
  expect(await received(chat)).toEqual(['Un', 'Deux']);
});

test('each conversation keeps its own draft, picture included, and the list marks it', async () => {
  const fern = await startConversation(server, { title: 'Fern' });
  await startConversation(server, { owner: fern.owner, adopter: fern.adopter, title: 'Aloe' });
  const { user } = await open(fern);
  await user.keyboard('Pour la fougère');
  await user.upload(picker(), testPicture('fronde.png'));

  await user.click(await screen.findByRole('link', { name: /Aloe/ }));
  expect(input()).toHaveValue('');
  await user.click(screen.getByRole('link', { name: /Fern.*Draft/ }));
  expect(input()).toHaveValue('Pour la fougère');
  expect(screen.getByText('fronde.png')).toBeVisible();
});

test('typing renders no message again', async () => {
  const chat = await startConversation(server);
  await say(server, chat.adopter, chat.id, 'Bonjour');
  // Nothing but a render reads a message's time, or lists the messages by day.
  let reads = 0;
  const { parse } = JSON;
  jest.spyOn(JSON, 'parse').mockImplementation((text) => {
    const value = parse(text);
    const message = value?.[0];
    if (message?.conversation_id === chat.id) {
      const { created_at } = message;
      Object.defineProperty(message, 'created_at', { enumerable: false, get: () => (reads++, created_at) });
    }
    return value;
  });
  const { user } = await open(chat);
  await messages().findByText('Bonjour');
  const before = reads;
  expect(before).toBeGreaterThan(0);

  await user.keyboard('Une longue phrase');
  expect(input()).toHaveValue('Une longue phrase');
  expect(reads).toBe(before);
});

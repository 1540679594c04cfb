import { createMember, renderRemote, server } from '@bouture/platform/testing';
import { screen, waitFor } from '@testing-library/react';

const field = (name) => screen.getByRole('textbox', { name });
const sendButton = () => screen.getByRole('button', { name: 'Send message' });

async function write(user, { email = 'lea@example.org', message = 'Bonjour !' } = {}) {
  for (const [name, text] of Object.entries({ Name: 'Léa', Email: email, Message: message })) {
    await user.click(field(name));
    await user.paste(text);
  }
}

test('a visitor sends a message once, however often she clicks, and the form empties', async () => {
  const sent = [];
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  const { user } = await renderRemote('mf-content', '/contact', {
    async fetch(request) {
      sent.push(await request.clone().json());
      await held;
      return fetch(request);
    },
  });
  await write(user);

  await user.dblClick(sendButton());
  expect(sendButton()).toBeDisabled();
  answer();

  expect(await screen.findByText('Message sent successfully!')).toBeVisible();
  expect(sent).toEqual([{ name: 'Léa', email: 'lea@example.org', message: 'Bonjour !' }]);
  for (const name of ['Name', 'Email', 'Message']) expect(field(name)).toHaveValue('');
});

test('a message that is too long is kept whole, and its field is marked and focused', async () => {
  const message = 'a'.repeat(5001);
  const { user } = await renderRemote('mf-content', '/contact');
  await write(user, { message });

  await user.click(sendButton());

  expect(await screen.findByText('Failed to send message!')).toBeVisible();
  await waitFor(() => expect(field('Message')).toHaveFocus());
  expect(field('Message')).toHaveValue(message);
  expect(field('Message')).toHaveAccessibleDescription(/5,?000/);
});

test('a visitor whose connection drops keeps her message and sends it again', async () => {
  let down = true;
  const { user } = await renderRemote('mf-content', '/contact', {
    fetch: (request) => (down ? Promise.reject(new TypeError('Failed to fetch')) : fetch(request)),
  });
  await write(user);
  await user.click(sendButton());
  expect(await screen.findByText('Failed to send message!')).toBeVisible();

  down = false;
  await user.click(sendButton());

  expect(await screen.findByText('Message sent successfully!')).toBeVisible();
});

test('the browser holds back an address that is not one', async () => {
  const { user } = await renderRemote('mf-content', '/contact');
  await write(user, { email: 'lea' });
  expect(field('Email').validity.typeMismatch).toBe(true);
});

test('a member finds her name and address filled in', async () => {
  const member = await createMember(server);
  await renderRemote('mf-content', '/contact', { as: member });

  expect(field('Name')).toHaveValue(member.user.name);
  expect(field('Email')).toHaveValue(member.user.email);
});

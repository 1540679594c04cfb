import {
  callApi,
  createMember,
  mailedLink,
  Network,
  PASSWORD,
  postPlant,
  renderRemote,
  server,
  unreachable,
} from '@bouture/platform/testing';
import { screen, waitFor } from '@testing-library/react';

const PENDING = 'Verify your new address';
const open = (as, options = {}) => renderRemote('mf-account', '/profile', { as, ...options });
const stored = (member) => callApi(server, member, 'GET /user');

async function edit({ user }, changes) {
  await user.click(screen.getByRole('button', { name: 'Edit Profile' }));
  for (const [label, value] of Object.entries(changes)) {
    await user.clear(screen.getByLabelText(label));
    await user.paste(value);
  }
  await user.click(screen.getByRole('button', { name: 'Save' }));
}

async function withPendingAddress() {
  const member = await createMember(server);
  const pending = `next-${member.user.email}`;
  const body = { name: member.user.name, email: pending };
  const user = await callApi(server, member, `POST /users/${member.user.id}?_method=PUT`, body);
  return { member: { ...member, user }, pending };
}

test('a member sees her name, address, joining date, current post count and posts', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { status: 'pending' });
  await open(member, { language: 'fr' });
  const joined = new Date(member.user.created_at).toLocaleDateString('fr', { dateStyle: 'long' });

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Léa Martin');
  expect(screen.getByText(member.user.email)).toBeVisible();
  expect(screen.getByText(/Membre depuis le/)).toHaveTextContent(joined.replace(/^1 /, '1er '));
  expect(await screen.findByText('1 annonce')).toBeVisible();
  expect(screen.getByText('Slot profile.posts')).toBeVisible();
});

test('an unverified member is held at the verification page', async () => {
  const page = await open(await createMember(server, { verified: false }));
  expect(page.url()).toBe('/auth/email-verification-required?redirected_from=%2Fprofile');
});

test('a member changes her name', async () => {
  const member = await createMember(server);
  await edit(await open(member), { Name: 'Zoé Dupré' });

  expect(await screen.findByRole('heading', { name: 'Zoé Dupré' })).toBeVisible();
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await waitFor(() => expect(screen.getByText('User updated successfully!')).toBeVisible());
  expect(await stored(member)).toMatchObject({ name: 'Zoé Dupré', pending_email: null });
});

test('a blank name and a malformed address are marked', async () => {
  await edit(await open(await createMember(server)), { Name: ' ', Email: 'lea.example.org' });

  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription(/Name is required/);
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(/Enter an address such as/);
});

test('a refused change keeps what was typed and marks the field', async () => {
  await edit(await open(await createMember(server)), { Name: 'Zoé', Email: 'camille@example.org' });

  expect(await screen.findByRole('alert')).toHaveTextContent('User update failed!');
  expect(screen.getByLabelText('Name')).toHaveValue('Zoé');
  expect(screen.getByLabelText('Email')).toHaveValue('camille@example.org');
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(
    /An account already uses this email address/,
  );
  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveFocus());
});

test('a new address waits for its link, then replaces the old one live', async () => {
  const member = await createMember(server);
  const next = `next-${member.user.email}`;
  await edit(await open(member), { Email: next });
  expect(await screen.findByText(/Open the link we sent to/)).toHaveTextContent(
    `Open the link we sent to ${next}. Until then, you sign in with ${member.user.email}.`,
  );

  const token = (await mailedLink(server, next)).searchParams.get('token');
  await callApi(server, null, 'POST /verify-email', { token });
  await waitFor(() => expect(screen.queryByText(PENDING)).toBeNull());
  expect(screen.getByText(next)).toBeVisible();
  expect(screen.queryByText(member.user.email)).toBeNull();
});

test('a member who changes only her name keeps her pending address', async () => {
  const { member, pending } = await withPendingAddress();
  await edit(await open(member), { Name: 'Zoé' });

  await screen.findByText('User updated successfully!');
  expect(await stored(member)).toMatchObject({ name: 'Zoé', pending_email: pending });
});

test('a name changed on a stale page leaves alone the address that was changed elsewhere', async () => {
  const member = await createMember(server);
  const page = await open(member, { fetch: unreachable('/validate-token') });
  const email = `next-${member.user.email}`;
  await callApi(server, member, `POST /users/${member.user.id}?_method=PUT`, { email });
  const token = (await mailedLink(server, email)).searchParams.get('token');
  await callApi(server, null, 'POST /verify-email', { token });
  await edit(page, { Name: 'Zoé' });

  await screen.findByText('User updated successfully!');
  expect(await stored(member)).toMatchObject({ name: 'Zoé', email, pending_email: null });
});

test('a member asks for the link again, then keeps her current address after all', async () => {
  const { member, pending } = await withPendingAddress();
  const first = await mailedLink(server, pending);
  const { user } = await open(member);

  await user.click(screen.getByRole('button', { name: 'Send a new link' }));
  await waitFor(async () => expect((await mailedLink(server, pending)).href).not.toBe(first.href));

  await user.click(screen.getByRole('button', { name: 'Keep my current address' }));
  await waitFor(() => expect(screen.queryByText(PENDING)).toBeNull());
  await waitFor(() => expect(screen.getByRole('button', { name: 'Edit Profile' })).toHaveFocus());
  expect(await stored(member)).toMatchObject({ email: member.user.email, pending_email: null });
});

describe('settings', () => {
  async function fill({ user }, fields) {
    for (const [label, value] of Object.entries(fields)) {
      await user.clear(screen.getByLabelText(label));
      await user.paste(value);
    }
    await user.click(screen.getByRole('button', { name: /^(Save|Delete for good)$/ }));
  }

  test('a member turns off the mail about unread messages, and the switch tells the truth when that fails', async () => {
    const member = await createMember(server);
    const network = new Network();
    const { user } = await open(member, {
      fetch: network.fetch,
    });
    const toggle = screen.getByRole('switch', { name: 'Tell me by email', checked: true });
    await user.click(toggle);
    await screen.findByText('We will no longer email you about unread messages.');
    expect((await stored(member)).unread_mail).toBe(false);

    network.cut();
    await user.click(toggle);
    await screen.findByText('Something went wrong');
    await waitFor(() => expect(toggle).not.toBeChecked());
  });

  test('a member changes her password at the second try, which cancels her pending address', async () => {
    const { member } = await withPendingAddress();
    const page = await open(member);
    await page.user.click(screen.getByRole('button', { name: 'Change password' }));
    await fill(page, {
      'Current password': 'Wrong1!',
      'New password': 'Neuf2@xy',
      'Confirm password': 'Neuf2@xy',
    });
    await screen.findByText('This password is incorrect.');
    await fill(page, { 'Current password': PASSWORD });

    await screen.findByText('Password changed. Your other devices are signed out.');
    await waitFor(() => expect(screen.queryByText(PENDING)).toBeNull());
    await callApi(server, null, 'POST /users/login', { email: member.user.email, password: 'Neuf2@xy' });
  });

  test('an unverified member deletes her account from the page where she is held', async () => {
    const member = await createMember(server, { verified: false });
    // A socket that is still subscribing could learn of the deletion before its answer comes.
    const page = await open(member, { fetch: unreachable('/realtime') });
    await page.user.click(screen.getByRole('button', { name: 'Delete my account' }));
    await fill(page, { 'Current password': PASSWORD });

    await screen.findByText('Your account has been deleted.');
    await waitFor(() => expect(page.url()).toBe('/auth/login'));
    expect(JSON.stringify({ ...localStorage })).not.toMatch(
      new RegExp(`${member.token}|${member.user.email}`),
    );
    await expect(stored(member)).rejects.toThrow('401');
  });
});

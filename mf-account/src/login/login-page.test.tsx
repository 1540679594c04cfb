import {
  callApi,
  createMember,
  demoLogin,
  mailedLink,
  PASSWORD,
  renderRemote,
  server,
} from '@bouture/platform/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { createStore, keys } from 'idb-keyval';

const HINT = /Password must contain at least 8 characters, one uppercase, one lowercase and one number/;
const LOGGED_OUT = 'You have been logged out. Please login again.';
const open = (query = '', options = {}) => renderRemote('mf-account', `/auth/login${query}`, options);

async function logIn({ user }, email, password = PASSWORD) {
  await user.click(screen.getByLabelText('Email'));
  await user.paste(email);
  await user.click(screen.getByLabelText('Password'));
  await user.paste(password);
  await user.keyboard('{Enter}');
}

test('a member logs in with a space and capitals in her address, and goes home', async () => {
  const member = await createMember(server);
  const page = await open();
  expect(screen.queryByText(LOGGED_OUT)).toBeNull();
  await logIn(page, ` ${member.user.email.toUpperCase()}`);

  expect(await screen.findByText('Login successful')).toBeVisible();
  await waitFor(() => expect(page.url()).toBe('/'));
  expect(localStorage.getItem('token')).toBeTruthy();
});

test('a member whose password has six characters sees the hint, and logs in all the same', async () => {
  const email = `short-${Date.now()}@example.org`;
  await callApi(server, null, 'POST /users', { name: 'Léa', email, password: 'Ab1!cd' });
  const page = await open();
  const password = screen.getByLabelText('Password');

  await page.user.type(password, 'Ab1!cd');
  expect(password).toHaveAccessibleDescription(HINT);
  await page.user.type(password, 'ef');
  expect(password).not.toHaveAccessibleDescription();

  await page.user.clear(password);
  await logIn(page, email, 'Ab1!cd');
  expect(await screen.findByText('Login successful')).toBeVisible();
});

test('a visitor who sends an empty form is told what is missing', async () => {
  const { user } = await open();
  await user.click(screen.getByRole('button', { name: 'Sign in' }));

  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Email is required.');
  expect(screen.getByLabelText('Email')).toHaveFocus();
  expect(screen.getByLabelText('Password')).toHaveAccessibleDescription('Password is required.');

  await user.click(screen.getByRole('button', { name: 'Français' }));
  expect(await screen.findByLabelText('Adresse e-mail')).toHaveAccessibleDescription(
    'L’adresse e-mail est obligatoire.',
  );
});

test('a wrong password shows the server’s reason, marks the field and keeps what was typed', async () => {
  const {
    user: { email },
  } = await createMember(server);
  await logIn(await open(), email, 'Mauvais1!');

  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent('Login failed');
  expect(alert).toHaveTextContent('Incorrect email address or password.');
  expect(screen.getByLabelText('Email')).toHaveValue(email);
  expect(screen.getByLabelText('Password')).toHaveValue('Mauvais1!');
  expect(screen.getByLabelText('Password')).toHaveAttribute('aria-invalid', 'true');
});

test('a guest turned away from her profile is told so, and gets there by logging in', async () => {
  const member = await createMember(server);
  const page = await renderRemote('mf-account', '/profile');
  expect(page.url()).toBe('/auth/login?redirected=true&redirected_from=%2Fprofile');
  expect(screen.getByText(LOGGED_OUT)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Register' })).toHaveAttribute(
    'href',
    '/auth/register?redirected_from=%2Fprofile',
  );

  await logIn(page, member.user.email);
  expect(await screen.findByRole('heading', { name: member.user.name })).toBeVisible();
});

test.each(['https://example.org/x', '//example.org/x', '/\\example.org/x', '/auth/login'])(
  'a member whose link returns to %s goes home instead',
  async (from) => {
    const member = await createMember(server);
    const page = await open(`?redirected_from=${encodeURIComponent(from)}`);
    await logIn(page, member.user.email);
    await waitFor(() => expect(page.url()).toBe('/'));
  },
);

test('an unverified member is held at the verification page, which remembers where she was going', async () => {
  const member = await createMember(server, { verified: false });
  const page = await open('?redirected_from=/announcements/3/details');
  await logIn(page, member.user.email);

  await screen.findByRole('heading', { name: 'Verify your email address' });
  expect(page.url()).toBe('/auth/email-verification-required?redirected_from=%2Fannouncements%2F3%2Fdetails');
});

test('a signed-in member can carry on from login, or log in as someone else', async () => {
  const [first, second] = await Promise.all([createMember(server), createMember(server, { name: 'Zoé' })]);
  const page = await open('?redirected_from=/profile', { as: first });
  expect(screen.getByRole('note')).toHaveTextContent(`You are signed in as ${first.user.email}.`);
  expect(screen.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', '/profile');

  await logIn(page, second.user.email);
  expect(await screen.findByRole('heading', { name: 'Zoé' })).toBeVisible();
});

test('a member who leaves while the server is slow is signed in, and left where she went', async () => {
  const member = await createMember(server);
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  const page = await open('?redirected_from=/profile', {
    fetch: (request) => held.then(() => fetch(request)),
  });
  await logIn(page, member.user.email);
  expect(screen.getByRole('button', { name: /Sign in/ })).toBeDisabled();

  await page.user.click(screen.getByRole('link', { name: 'Bouture, home page' }));
  await screen.findByText("Another remote's page");
  answer();
  await screen.findByText('Login successful');
  expect(page.url()).toBe('/');
});

test('a member who forgot her password, and is signed in here still, chooses another on her way to a plant; her link then is spent', async () => {
  const member = await createMember(server);
  const query = '?redirected_from=%2Fannouncements%2F12%2Fdetails';
  const page = await open(query, { as: member });
  async function choose(password, confirmation) {
    for (const [label, value] of [
      ['New password', password],
      ['Confirm password', confirmation],
    ]) {
      await page.user.clear(await screen.findByLabelText(label));
      await page.user.paste(value);
    }
    await page.user.keyboard('{Enter}');
  }

  await page.user.click(screen.getByRole('link', { name: 'Forgot your password?' }));
  await screen.findByRole('heading', { name: 'Forgotten password' });
  await page.user.click(screen.getByLabelText('Email'));
  await page.user.paste(member.user.email);
  await page.user.keyboard('{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent(`If an account uses ${member.user.email}`);
  const link = await waitFor(async () => {
    const { pathname, search } = await mailedLink(server, member.user.email);
    expect(pathname).toBe('/auth/reset-password');
    return pathname + search;
  });

  await act(() => page.router.navigate(link));
  await choose('Neuf2@xy', 'Neuf2@xz');
  expect(screen.getByLabelText('Confirm password')).toHaveAccessibleDescription(/Type the same password/);
  await choose('Neuf2@xy', 'Neuf2@xy');
  expect(await screen.findByText('Password changed: sign in with the new one.')).toBeVisible();
  expect([page.url(), localStorage.getItem('token')]).toEqual([`/auth/login${query}`, null]);

  await act(() => page.router.navigate(link));
  expect(await screen.findByRole('link', { name: 'Ask for a new link' })).toHaveAttribute(
    'href',
    `/auth/forgot-password${query}`,
  );
  expect(screen.queryByLabelText('New password')).toBeNull();
});

test('a suspended member is told why, stays a guest for the rest of the site, and logs out', async () => {
  const { user } = await createMember(server);
  const decision = { suspended: true, reason: 'Sells <b>plants</b>' };
  await callApi(server, await demoLogin(server, 'iris'), `POST /moderation/members/${user.id}`, decision);
  const calls = [];
  const page = await open('?redirected_from=/profile', {
    fetch: async (request) => {
      const response = await fetch(request);
      calls.push(`${new URL(request.url).pathname} ${response.status}`);
      return response;
    },
  });
  await logIn(page, user.email);

  await waitFor(() =>
    expect(screen.getByRole('heading', { name: 'Your account is suspended' })).toHaveFocus(),
  );
  expect(screen.getByText(decision.reason)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Contact us' })).toHaveAttribute('href', '/contact');
  expect(localStorage.getItem('token')).toBeNull();

  await page.user.click(screen.getByRole('button', { name: 'Log out' }));
  expect(await screen.findByLabelText('Password')).toHaveValue('');
  await waitFor(() => expect(calls).toEqual(['/api/users/login 200', '/api/users/logout 204']));
});

test('a suspended member who deletes her account leaves no draft in this browser', async () => {
  const member = await createMember(server);
  const { id, email } = member.user;
  const drafts = createStore('bouture', 'drafts');
  const before = await open('', { as: member });
  const notes = before.host.store.get(before.host.drafts.current)('mf-account', 'notes');
  notes.update('a', () => 'Fougère');
  await notes.sync();
  before.unmount();
  localStorage.clear();
  await callApi(server, await demoLogin(server, 'iris'), `POST /moderation/members/${id}`, {
    suspended: true,
  });

  const page = await open();
  await logIn(page, email);
  await page.user.click(await screen.findByRole('button', { name: 'Delete my account' }));
  expect(await keys(drafts)).toHaveLength(1);
  await page.user.type(screen.getByLabelText('Current password'), PASSWORD);
  await page.user.click(screen.getByRole('button', { name: 'Delete for good' }));
  expect(await screen.findByText('Your account has been deleted.')).toBeVisible();
  await waitFor(async () => expect(await keys(drafts)).toEqual([]));
});

import {
  callApi,
  createMember,
  mailedLink,
  Network,
  PASSWORD,
  renderRemote,
  server,
} from '@bouture/platform/testing';
import { screen, waitFor } from '@testing-library/react';

const VERIFIED = { name: 'Email address verified' };
const INVALID = { name: 'This link is invalid or has expired' };
const newcomer = () => createMember(server, { verified: false });
const isVerified = async (member) => (await callApi(server, member, 'GET /user')).email_verified_at !== null;

async function openLinkOf(email, options = {}) {
  const { pathname, search } = await mailedLink(server, email);
  return renderRemote('mf-account', pathname + search, options);
}

test('a link works for someone who is signed out, and works again', async () => {
  const member = await newcomer();
  const first = await openLinkOf(member.user.email);
  await screen.findByRole('heading', VERIFIED);
  expect(await isVerified(member)).toBe(true);
  first.unmount();

  await openLinkOf(member.user.email);
  await screen.findByRole('heading', VERIFIED);
  expect(screen.getByRole('link', { name: 'Sign in' })).toHaveAttribute('href', '/auth/login');
});

test('a member who opens her own link is verified in this browser at once', async () => {
  const member = await newcomer();
  await openLinkOf(member.user.email, { as: member });
  await screen.findByRole('heading', VERIFIED);
  expect(screen.getByRole('link', { name: 'Go to the home page' })).toHaveAttribute('href', '/');
});

test('a link opened in someone else’s session verifies its owner only, and says who is signed in', async () => {
  const [owner, other] = await Promise.all([newcomer(), newcomer()]);
  await openLinkOf(owner.user.email, { as: other });
  await screen.findByRole('heading', VERIFIED);

  expect(screen.getByText(/This browser is signed in as/)).toHaveTextContent(other.user.email);
  expect([await isVerified(owner), await isVerified(other)]).toEqual([true, false]);
});

test.each(['?token=cut-short', ''])(
  'a guest with the bad link "%s" is told to sign in for a new one',
  async (query) => {
    await renderRemote('mf-account', `/auth/verify-email${query}`);
    await screen.findByRole('heading', INVALID);
    expect(screen.getByText(/sign in to ask for a new one/)).toBeVisible();
  },
);

test('an unverified member with a bad link gets a new one on the spot', async () => {
  const { user } = await renderRemote('mf-account', '/auth/verify-email?token=old', { as: await newcomer() });
  await user.click(await screen.findByRole('button', { name: 'Send a new link' }));
  expect(await screen.findByText('Verification email sent!')).toBeVisible();
});

test('a verified member with a bad link learns that she needs none', async () => {
  await renderRemote('mf-account', '/auth/verify-email?token=old', { as: await createMember(server) });
  await screen.findByRole('heading', INVALID);
  expect(screen.getByText(/is already verified/)).toBeVisible();
});

test('a member whose new address was taken meanwhile is told so', async () => {
  const member = await createMember(server);
  const email = `next-${member.user.email}`;
  await callApi(server, member, `POST /users/${member.user.id}?_method=PUT`, { name: 'Léa', email });
  const { pathname, search } = await mailedLink(server, email);
  await callApi(server, null, 'POST /users', { name: 'Zoé', email, password: PASSWORD });

  await renderRemote('mf-account', pathname + search, { as: member });
  expect(await screen.findByRole('heading', { name: 'This address is no longer available' })).toBeVisible();
});

test('a good link is not called invalid when the network is down, and she can try again', async () => {
  const member = await newcomer();
  const network = new Network().cut();
  const { user } = await openLinkOf(member.user.email, {
    fetch: network.fetch,
  });
  await screen.findByRole('heading', { name: 'We could not check your link' });

  network.mend();
  await user.click(screen.getByRole('button', { name: 'Try Again' }));
  expect(await screen.findByRole('heading', VERIFIED)).toBeVisible();
});

const PLANT = '/announcements/12/details';
const FROM_PLANT = `redirected_from=${encodeURIComponent(PLANT)}`;
const WAITING_PAGE = `/auth/email-verification-required?${FROM_PLANT}`;

test('a link that was sent again leads back to the plant, through login in another browser', async () => {
  const member = await newcomer();
  const waiting = await renderRemote('mf-account', WAITING_PAGE, { as: member });
  await waiting.user.click(await screen.findByRole('button', { name: 'Resend Verification Seed' }));
  await screen.findByText('Verification email sent!');
  waiting.unmount();
  localStorage.clear();
  await waitFor(async () =>
    expect((await mailedLink(server, member.user.email)).search).toContain(FROM_PLANT),
  );

  await openLinkOf(member.user.email);
  expect(await screen.findByRole('link', { name: 'Sign in' })).toHaveAttribute(
    'href',
    `/auth/login?${FROM_PLANT}`,
  );
});

test('the link sent to a corrected address leads back to the plant', async () => {
  const member = await newcomer();
  const email = `right-${member.user.email}`;
  const { user, unmount } = await renderRemote('mf-account', WAITING_PAGE, { as: member });
  await user.click(await screen.findByRole('button', { name: 'Correct my address' }));
  await user.clear(screen.getByLabelText('Email'));
  await user.paste(email);
  await user.keyboard('{Enter}');
  await screen.findByText('User updated successfully!');
  unmount();

  await openLinkOf(email, { as: member });
  expect(await screen.findByRole('link', { name: 'Pick up where I left off' })).toHaveAttribute(
    'href',
    PLANT,
  );
});

test('a link that was altered to lead off the site leads home', async () => {
  const member = await newcomer();
  const { pathname, search } = await mailedLink(server, member.user.email);
  await renderRemote('mf-account', `${pathname}${search}&redirected_from=//other.example`, { as: member });
  expect(await screen.findByRole('link', { name: 'Go to the home page' })).toHaveAttribute('href', '/');
});

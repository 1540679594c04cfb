import { createMember, demoLogin, renderRoutes, server, setViewportWidth } from '@bouture/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { siteRoutes } from './site-routes';

const REMOTES = ['mf-catalogue', 'mf-content', 'mf-chat', 'mf-account'];
const open = (url, options) => renderRoutes(siteRoutes, REMOTES, url, options);
const linksOf = (name) =>
  within(screen.getByRole('navigation', { name }))
    .getAllByRole('link')
    .map((link) => link.getAttribute('href'));
const SITE_LINKS = ['/', '/announcements', '/articles', '/events', '/about'];

test('a guest gets the five links of the site, sign-in and join-us', async () => {
  await open('/404');
  expect(linksOf('Main navigation')).toEqual(SITE_LINKS);
  expect(linksOf('Account')).toEqual(['/auth/login', '/auth/register']);
});

test('a member gets chat, profile and logout, which leads to login', async () => {
  const { user, url } = await open('/404', { as: await createMember(server) });
  expect(linksOf('Account')).toEqual(['/conversations', '/profile']);
  await user.click(screen.getByRole('button', { name: 'Logout' }));
  await waitFor(() => expect(url()).toBe('/auth/login'));
});

test('a moderator also gets one link to the back office, whose pages show its sections', async () => {
  const { user } = await open('/404', { as: await demoLogin(server, 'iris') });
  expect(linksOf('Account')).toEqual(['/conversations', '/profile', '/moderation/announcements']);
  expect(screen.queryByRole('navigation', { name: 'Moderation' })).toBeNull();
  await user.click(screen.getByRole('link', { name: 'Moderation' }));
  const sections = within(await screen.findByRole('navigation', { name: 'Moderation' }));
  expect(sections.getByRole('link', { current: 'page' })).toHaveTextContent('To review');
  expect(linksOf('Moderation').at(-1)).toBe('/releases/');
});

test("on a small screen, the menu slides in with the member's name and address, and closes on a link", async () => {
  setViewportWidth(767);
  const as = await createMember(server);
  const { user, url } = await open('/404', { as });
  await user.click(screen.getByRole('button', { name: 'Menu' }));
  const menu = screen.getByRole('dialog', { name: 'Menu' });
  expect(menu).toHaveTextContent(`${as.user.name} ${as.user.email}`);
  await user.click(within(menu).getByRole('link', { name: 'About' }));
  await waitFor(() => expect([url(), screen.queryByRole('dialog')]).toEqual(['/about', null]));
});

test('the footer has the logo, the quick links, the year and the legal pages', async () => {
  await open('/404');
  const footer = within(screen.getByRole('contentinfo'));
  expect(footer.getByRole('img', { name: 'Bouture logo' }).closest('a')).toHaveAttribute('href', '/');
  expect(linksOf('Quick links')).toEqual(SITE_LINKS);
  expect(linksOf('Legal links')).toEqual(['/legal-notice', '/privacy-policy']);
  expect(footer.getByText(`© ${new Date().getFullYear()} Bouture. All rights reserved.`)).toBeVisible();
});

test('an unknown path shows the 404 page, with a way home and to support', async () => {
  await open('/no/such/page');
  const links = within(screen.getByRole('main')).getAllByRole('link');
  expect(links.map((link) => link.getAttribute('href'))).toEqual(['/', '/contact']);
});

test.each(['/profile', '/conversations'])(
  'a guest who opens %s is sent to login, which stands alone',
  async (path) => {
    const { url } = await open(path);
    expect(url()).toBe(`/auth/login?redirected=true&redirected_from=${encodeURIComponent(path)}`);
    expect(screen.queryByRole('navigation', { name: 'Main navigation' })).toBeNull();
    expect(screen.queryByRole('contentinfo')).toBeNull();
  },
);

test('an unverified member who opens her profile is held at the verification page', async () => {
  const { url } = await open('/profile', { as: await createMember(server, { verified: false }) });
  expect(url()).toBe('/auth/email-verification-required?redirected_from=%2Fprofile');
});

test('a member who opens the review queue gets the 404 page, and stays signed in', async () => {
  const { url } = await open('/moderation/announcements', { as: await createMember(server) });
  expect(url()).toBe('/404');
  expect(screen.getByRole('button', { name: 'Logout' })).toBeVisible();
});

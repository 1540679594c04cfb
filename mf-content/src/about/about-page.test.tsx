import { createMember, renderRemote, server } from '@bouture/platform/testing';
import { screen } from '@testing-library/react';

test('a visitor reads what the site is for, and is invited to register', async () => {
  await renderRemote('mf-content', '/about');

  expect(screen.getAllByRole('heading').map((title) => title.textContent)).toEqual([
    'About Bouture',
    'A plant shared is a plant multiplied',
    'Our mission',
    'Our vision',
  ]);
  expect(screen.getByRole('img', { name: /three gardeners/ })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Create an account' })).toHaveAttribute('href', '/auth/register');
});

test('a member is invited to offer a plant instead', async () => {
  await renderRemote('mf-content', '/about', { as: await createMember(server) });

  expect(screen.getByRole('link', { name: 'Offer a plant' })).toHaveAttribute('href', '/profile');
  expect(screen.queryByRole('link', { name: 'Create an account' })).not.toBeInTheDocument();
});

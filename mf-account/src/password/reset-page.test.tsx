import { Network, renderRemote } from '@bouture/platform/testing';
import { screen } from '@testing-library/react';

test.each(['?token=cut-short', ''])('the bad link "%s" says so, and shows no form', async (query) => {
  await renderRemote('mf-account', `/auth/reset-password${query}`);
  expect(await screen.findByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  expect(screen.queryByLabelText('New password')).toBeNull();
});

test('a link that could not be checked gets its form, and is judged when that is sent', async () => {
  const network = new Network().cut();
  const { user } = await renderRemote('mf-account', '/auth/reset-password?token=old', {
    fetch: network.fetch,
  });
  await user.type(await screen.findByLabelText('New password'), 'Neuf2@xy');
  network.mend();
  await user.type(screen.getByLabelText('Confirm password'), 'Neuf2@xy{Enter}');
  expect(await screen.findByRole('link', { name: 'Ask for a new link' })).toHaveFocus();
});

import { renderRemote } from '@bouture/platform/testing';
import { screen } from '@testing-library/react';

test('a link that was cut short says so, and claims to stop nothing', async () => {
  const { user } = await renderRemote('mf-account', '/auth/unsubscribe?token=unread.1.cut');
  await user.click(await screen.findByRole('button', { name: 'Stop these emails' }));
  expect(await screen.findByText(/This link is incomplete/)).toBeVisible();
  expect(screen.queryByText('These emails are stopped')).toBeNull();
});

import { renderUi } from '@bouture/platform/testing';
import { expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Button } from './button';
import { LanguageToggle } from './language-toggle';

test('a visitor sees a small blue primary button unless a page asks otherwise, and it submits nothing', async () => {
  const onSubmit = jest.fn();
  renderUi(
    <form onSubmit={onSubmit}>
      <Button>Water</Button>
    </form>,
  );
  const button = screen.getByRole('button', { name: 'Water' });
  await userEvent.click(button);

  expect({ ...button.dataset }).toEqual({ variant: 'primary', size: 'sm', color: 'blue' });
  expect(onSubmit).not.toHaveBeenCalled();
});

test('a member who double-clicks a button that starts loading acts once', async () => {
  const send = jest.fn();
  function Send() {
    const [loading, setLoading] = useState(false);
    return (
      <Button
        loading={loading}
        onClick={() => {
          send();
          setLoading(true);
        }}
      >
        Send
      </Button>
    );
  }
  renderUi(<Send />);
  await userEvent.dblClick(screen.getByRole('button', { name: 'Send' }));

  expect(send).toHaveBeenCalledTimes(1);
  expect(screen.getByRole('button', { name: 'Send' })).toBeDisabled();
});

test('a visitor switches from French to English', async () => {
  renderUi(<LanguageToggle />, { language: 'fr' });
  expect(screen.getByRole('button', { name: 'Français', pressed: true })).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'English' }));

  expect(await screen.findByRole('group', { name: 'Language' })).toBeVisible();
  expect(screen.getByRole('button', { name: 'English', pressed: true })).toBeVisible();
});

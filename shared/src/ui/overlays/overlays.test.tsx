import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Dialog } from './dialog';
import { Toasts } from './toasts';

const FAILURE = { id: 1, type: 'error', message: 'Not saved', description: 'No connection' } as const;

function Editor({ closeOnBackdrop }: { closeOnBackdrop?: boolean }) {
  const [open, setOpen] = useState(false);
  const [failed, setFailed] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Edit</button>
      {open && (
        <Dialog title="My fern" closeOnBackdrop={closeOnBackdrop} onClose={() => setOpen(false)}>
          <input type="file" aria-label="Photo" />
          <button onClick={() => setFailed(true)}>Save</button>
        </Dialog>
      )}
      <Toasts notifications={failed ? [FAILURE] : []} onClose={() => setFailed(false)} />
    </>
  );
}

const button = (name: string) => screen.getByRole('button', { name });

async function openDialog(closeOnBackdrop?: boolean) {
  renderUi(<Editor closeOnBackdrop={closeOnBackdrop} />, { language: 'en' });
  await userEvent.click(button('Edit'));
  return screen.getByRole('dialog', { name: 'My fern' });
}

test('a keyboard user goes round a dialog, and Escape takes her back to its opener', async () => {
  const dialog = await openDialog();
  expect(screen.getByRole('heading', { name: 'My fern' })).toHaveFocus();
  await userEvent.tab({ shift: true });
  expect(button('Save')).toHaveFocus();
  await userEvent.tab();
  expect(button('Close')).toHaveFocus();

  await userEvent.keyboard('{Escape}');
  expect(dialog).not.toBeInTheDocument();
  expect(button('Edit')).toHaveFocus();
});

test('a visitor closes a dialog by clicking its backdrop, but not by dragging onto it', async () => {
  const dialog = await openDialog();
  fireEvent.pointerDown(screen.getByRole('heading'));
  fireEvent.pointerUp(dialog);
  fireEvent.click(dialog);
  expect(dialog).toBeInTheDocument();

  await userEvent.click(dialog);
  expect(dialog).not.toBeInTheDocument();
});

test('a member keeps her form after a stray click, a dismissed file chooser or a cancelled composition', async () => {
  const dialog = await openDialog(false);
  await userEvent.click(dialog);
  fireEvent(screen.getByLabelText('Photo'), new Event('cancel', { bubbles: true }));
  fireEvent.keyDown(button('Save'), { key: 'Escape', isComposing: true });

  expect(dialog).toBeInTheDocument();
});

test('a member gets a notification inside an open dialog, dismisses it and is back where she was', async () => {
  const dialog = await openDialog();
  await userEvent.click(button('Save'));
  expect(await within(dialog).findByRole('alert')).toHaveTextContent('Not savedNo connection');

  await userEvent.click(button('Dismiss notification'));
  expect(screen.queryByRole('alert')).toBeNull();
  expect(button('Save')).toHaveFocus();
});

test('a member still has her notification after the dialog closes', async () => {
  await openDialog();
  await userEvent.click(button('Save'));
  await userEvent.click(button('Close'));

  expect(await screen.findByRole('alert')).toHaveTextContent('Not saved');
});

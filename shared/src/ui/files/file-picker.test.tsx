import { renderUi } from '@bouture/platform/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { MEGABYTE } from './check-files';
import { FilePicker } from './file-picker';

afterEach(() => {
  jest.restoreAllMocks();
});

const file = (name: string, type = 'image/jpeg', bytes = 1) =>
  new File([new Uint8Array(bytes)], name, { type });

function renderPicker(mode?: 'multi') {
  function Picker() {
    const [files, setFiles] = useState<File[]>([]);
    return <FilePicker label="Photo" mode={mode} files={files} onChange={setFiles} />;
  }
  renderUi(<Picker />, { language: 'en' });
}

const choose = (...files: File[]) => fireEvent.change(screen.getByLabelText('Photo'), { target: { files } });
const kept = () =>
  screen.queryAllByRole('button', { name: /^Remove/ }).map((button) => button.title.replace('Remove ', ''));

test('a member who drops several files keeps the first valid one, and learns why others were refused', () => {
  renderPicker();
  const files = [
    file('a.pdf', 'application/pdf'),
    file('big.jpg', 'image/jpeg', 5 * MEGABYTE + 1),
    file('b.jpg', 'image/jpeg', 5 * MEGABYTE),
    file('c.jpg'),
  ];
  fireEvent.drop(screen.getByLabelText('Photo'), { dataTransfer: { files } });

  expect(kept()).toEqual(['b.jpg']);
  expect(screen.getByText('One or more files are not of accepted type')).toBeVisible();
  expect(screen.getByText('One or more files exceed 5MB')).toBeVisible();
});

test('a member keeps her photo after a refused choice, and replaces it with a valid one', () => {
  renderPicker();
  choose(file('a.jpg'));
  choose(file('notes', ''));
  expect(kept()).toEqual(['a.jpg']);

  choose(file('IMG_1.HEIC', ''));
  expect(kept()).toEqual(['IMG_1.HEIC']);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a member adds up to five files, and is told about a sixth', () => {
  renderPicker('multi');
  choose(file('1'), file('2'), file('3'));
  choose(file('4'), file('5'));
  expect(screen.queryByRole('alert')).toBeNull();

  choose(file('6'));
  expect(kept()).toEqual(['1', '2', '3', '4', '5']);
  expect(screen.getByRole('alert')).toHaveTextContent('You can only upload a maximum of 5 files');
});

test('a member who removes a photo is back on the picker, and its preview is released', async () => {
  renderPicker();
  choose(file('a.jpg'));
  const preview = screen.getByRole('presentation').getAttribute('src');
  const revoke = jest.spyOn(URL, 'revokeObjectURL');
  await userEvent.click(screen.getByRole('button', { name: 'Remove a.jpg' }));

  expect(kept()).toEqual([]);
  expect(screen.getByLabelText('Photo')).toHaveFocus();
  expect(revoke).toHaveBeenCalledWith(preview);
});

// jsdom decodes no picture, like Chromium faced with a HEIC.
test('a member is offered to shrink a large photo, and is told when her browser cannot', async () => {
  renderPicker();
  choose(file('big.heic', '', 6 * MEGABYTE));
  await userEvent.click(screen.getByRole('button', { name: 'Shrink the photo' }));

  expect(await screen.findByText(/could not shrink the photo/)).toBeVisible();
  expect(kept()).toEqual([]);
});

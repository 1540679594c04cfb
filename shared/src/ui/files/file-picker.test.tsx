import { renderUi } from '@bouture/platform/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Dialog } from '../overlays/dialog';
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
  fireEvent.drop(screen.getByLabelText('Photo'), { dataTransfer: { files, types: ['Files'] } });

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

/** False when the page took the paste for itself. */
const paste = (text: string, ...files: File[]) =>
  fireEvent.paste(document.body, { clipboardData: { files, getData: () => text } });

test.each([
  ['a screenshot', '', ['image.png']],
  ['a file copied with its name', 'image.png', ['image.png']],
  ['a file copied with its path', '/home/lea/image.png\n', ['image.png']],
  ['a word processor’s text with its picture', 'Un rejet de pilea.', []],
  ['a text that mentions the picture', 'Voir image.png', []],
])('a member pastes %s', (_, text, expected) => {
  renderPicker();
  const isLeftToBrowser = paste(text, file('image.png'));
  expect([kept(), isLeftToBrowser]).toEqual([expected, expected.length === 0]);
});

test('a pasted picture meets the checks of a chosen one', () => {
  renderPicker();
  paste('', file('image.png', 'image/png', 6 * MEGABYTE));
  expect(kept()).toEqual([]);
  expect(screen.getByRole('button', { name: 'Shrink the photo' })).toBeVisible();
});

test('a picker behind a dialog takes no file, and the browser does not open that file either', () => {
  const onChange = jest.fn();
  renderUi(
    <>
      <FilePicker label="Photo" files={[]} onChange={onChange} />
      <Dialog title="Report" onClose={() => undefined}>
        Why?
      </Dialog>
    </>,
  );
  paste('', file('a.jpg'));
  const dataTransfer = { files: [file('a.jpg')], types: ['Files'] };
  expect(fireEvent.drop(screen.getByRole('dialog'), { dataTransfer })).toBe(false);
  expect(onChange).not.toHaveBeenCalled();
});

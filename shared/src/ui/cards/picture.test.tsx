import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Picture } from './picture';

test('a member’s browser can pick a width of a signed picture', () => {
  renderUi(<Picture path="/p/a?sig=1" alt="Fern" sizes="100vw" />);
  expect(screen.getByAltText('Fern')).toHaveAttribute(
    'srcset',
    '/p/a?sig=1&w=320 320w, /p/a?sig=1&w=640 640w, /p/a?sig=1&w=1280 1280w',
  );
});

test('a visitor sees a placeholder for a broken picture, until its path changes', async () => {
  function Renewable() {
    const [path, setPath] = useState('/p/old');
    return (
      <button onClick={() => setPath('/p/new')}>
        <Picture path={path} alt="Fern" sizes="100vw" fallback="/leaf.svg" />
      </button>
    );
  }
  renderUi(<Renewable />);
  const picture = screen.getByAltText('Fern');
  fireEvent.error(picture);
  expect(picture).toHaveAttribute('src', '/leaf.svg');
  expect(picture).not.toHaveAttribute('srcset');

  await userEvent.click(picture);
  expect(picture).toHaveAttribute('src', '/p/new?w=640');
});

import { renderUi } from '@bouture/platform/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { SearchBox } from './search-box';

afterEach(() => {
  jest.useRealTimers();
});

/** The value comes back only when the test says so, as from a slow router. */
function renderBox(initial = '') {
  const onChange = jest.fn();
  let setValue: (value: string) => void;
  function Box() {
    const [value, set] = useState(initial);
    setValue = set;
    return <SearchBox label="Search" value={value} onChange={onChange} />;
  }
  renderUi(<Box />, { language: 'en' });
  jest.useFakeTimers();
  const box = screen.getByRole('searchbox', { name: 'Search' });
  return {
    box,
    searches: () => onChange.mock.calls.flat(),
    type: (value: string) => fireEvent.change(box, { target: { value } }),
    pause: () => act(() => void jest.advanceTimersByTime(300)),
    arrive: (value: string) => act(() => setValue(value)),
  };
}

test('a visitor who types a word searches once, and keeps her trailing space', () => {
  const { box, searches, type, pause, arrive } = renderBox();
  type('fe');
  type('fern ');
  pause();
  arrive('fern');

  expect(searches()).toEqual(['fern']);
  expect(box).toHaveValue('fern ');
});

test('a visitor loses no keystroke when an earlier search arrives late', () => {
  const { box, searches, type, pause, arrive } = renderBox();
  type('mo');
  pause();
  type('mons');
  pause();
  type('monstera');
  arrive('mo');
  arrive('mons');
  pause();

  expect(box).toHaveValue('monstera');
  expect(searches()).toEqual(['mo', 'mons', 'monstera']);
});

test('a visitor who goes back sees the earlier search, and what she was typing does not undo it', () => {
  const { box, searches, type, pause, arrive } = renderBox('fern');
  type('ferns');
  arrive('cactus');
  pause();

  expect(box).toHaveValue('cactus');
  expect(searches()).toEqual([]);
});

test('a visitor whose phone is still composing the word sees the list follow, and keeps her word', () => {
  const { box, searches, type, pause, arrive } = renderBox();
  fireEvent.compositionStart(box);
  type('mons');
  pause();
  type('monstera');
  arrive('mons');
  pause();

  expect(searches()).toEqual(['mons', 'monstera']);
  expect(box).toHaveValue('monstera');
});

test('a visitor searches at once with Enter, and clears at once with the button', () => {
  const { box, searches, type } = renderBox();
  type('fern');
  fireEvent.keyDown(box, { key: 'Enter' });
  fireEvent.click(screen.getByRole('button', { name: 'Clear' }));

  expect(searches()).toEqual(['fern', '']);
  expect(box).toHaveFocus();
});

import { expect, test } from '@jest/globals';
import { excerpt } from './excerpt';

test('a reader gets a text of 100 characters whole, and a longer one cut there', () => {
  expect(excerpt('a'.repeat(100))).toBe('a'.repeat(100));
  expect(excerpt('a'.repeat(101))).toBe(`${'a'.repeat(100)}…`);
});

test.each(['👩‍🌾', '🇫🇷', 'e\u0301'])('a reader never gets half of %s', (character) => {
  expect(excerpt(`${'a'.repeat(99)}${character}b`)).toBe(`${'a'.repeat(99)}${character}…`);
});

import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { Avatar } from './avatar';

test.each([
  ['Camille de la Roux', 'CR'],
  [' élodie ', 'ÉL'],
  ['👩‍🌾 Noah', '👩‍🌾N'],
  ['ßa', 'SS'],
])('a member named "%s" gets the initials %s', (name, initials) => {
  renderUi(<Avatar name={name} />);
  expect(screen.getByText(initials)).toBeVisible();
});

import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { DateText } from './date-text';
import { Paragraphs } from './paragraphs';

test.each([
  ['fr', 'Europe/Paris', /^6 juin 2026 à 14:00 \(heure de Paris\)$/],
  ['fr', 'Europe/Amsterdam', /^6 juin 2026 à 14:00 \(heure d’Amsterdam\)$/],
  ['en', 'America/New_York', /^June 6, 2026 at 8:00\sAM \(New York time\)$/],
] as const)('a visitor reads in %s an event in %s at its local time', (language, timeZone, text) => {
  renderUi(<DateText value="2026-06-06T12:00:00Z" time timeZone={timeZone} />, { language });
  expect(screen.getByText(text)).toHaveAttribute('datetime', '2026-06-06T12:00:00Z');
});

test('a reader gets one paragraph per line, with markup shown as text', () => {
  renderUi(<Paragraphs text={'One\r\n\r\n \n<b>Two</b>'} />);
  expect(screen.getAllByRole('paragraph').map((p) => p.textContent)).toEqual(['One', '<b>Two</b>']);
});

test('a French reader sees the first of the month as an ordinal', () => {
  renderUi(<DateText value="2026-03-01T12:00:00Z" timeZone="UTC" />, { language: 'fr' });
  expect(screen.getByText('1er mars 2026')).toBeVisible();
});

import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { DateText } from './date-text';
import { frenchPlace, ofFrenchPlace } from './french-zones';
import { Paragraphs } from './paragraphs';

test.each([
  ['fr', 'Europe/Paris', /^6 juin 2026 à 14:00 \(heure de Paris\)$/],
  ['fr', 'Europe/Amsterdam', /^6 juin 2026 à 14:00 \(heure d’Amsterdam\)$/],
  ['fr', 'Europe/Brussels', /^6 juin 2026 à 14:00 \(heure de Bruxelles\)$/],
  ['fr', 'Europe/London', /^6 juin 2026 à 13:00 \(heure de Londres\)$/],
  ['fr', 'Africa/Algiers', /^6 juin 2026 à 13:00 \(heure d’Alger\)$/],
  ['fr', 'UTC', /^6 juin 2026 à 12:00 \(UTC\)$/],
  ['fr', 'Etc/GMT+5', /^6 juin 2026 à 07:00 \(UTC−5\)$/],
  ['en', 'America/New_York', /^June 6, 2026 at 8:00\sAM \(New York time\)$/],
] as const)('a visitor reads in %s an event in %s at its local time', async (language, timeZone, text) => {
  renderUi(<DateText value="2026-06-06T12:00:00Z" time timeZone={timeZone} />, { language });
  expect(await screen.findByText(text)).toHaveAttribute('datetime', '2026-06-06T12:00:00Z');
});

test('a reader gets one paragraph per line, with markup shown as text', () => {
  renderUi(<Paragraphs text={'One\r\n\r\n \n<b>Two</b>'} />);
  expect(screen.getAllByRole('paragraph').map((p) => p.textContent)).toEqual(['One', '<b>Two</b>']);
});

test('a French reader sees the first of the month as an ordinal', () => {
  renderUi(<DateText value="2026-03-01T12:00:00Z" timeZone="UTC" />, { language: 'fr' });
  expect(screen.getByText('1er mars 2026')).toBeVisible();
});

test.each([
  ['2026-05-31T15:30:00Z', /^31 mai 2026\D+14:00 – 17:30 \(heure de Paris\)$/],
  ['2026-06-01T16:00:00Z', /^31 mai 2026\D+14:00 – 1er juin 2026\D+18:00 \(heure de Paris\)$/],
])('a reader sees the day of an end at %s only if it is another', (until, text) => {
  renderUi(<DateText value="2026-05-31T12:00:00Z" until={until} time timeZone="Europe/Paris" />, {
    language: 'fr',
  });
  expect(screen.getByText(text)).toBeVisible();
});

test.each([
  ['Africa/Cairo', 'Le Caire', 'du Caire'],
  ['Indian/Reunion', 'La Réunion', 'de La Réunion'],
  ['Atlantic/Azores', 'Açores', 'des Açores'],
  ['Pacific/Easter', 'Île de Pâques', 'de l’île de Pâques'],
  ['Asia/Yerevan', 'Erevan', 'd’Erevan'],
  ['Europe/Helsinki', 'Helsinki', 'd’Helsinki'],
  ['Asia/Hong_Kong', 'Hong Kong', 'de Hong Kong'],
  ['America/Argentina/Cordoba', 'Córdoba', 'de Córdoba'],
  ['America/La_Paz', 'La Paz', 'de La Paz'],
])('French names %s "%s", and its time "heure %s"', (zone, listed, inSentence) => {
  expect([frenchPlace(zone), ofFrenchPlace(zone).replace('\u00a0', ' ')]).toEqual([listed, inSentence]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { render } from '@testing-library/react';
import { IntlProvider } from 'react-intl';
import { LongDate } from './long-date';

const messagesIn = (locale: string) =>
  JSON.parse(readFileSync(new URL(`messages/${locale}.json`, import.meta.url), 'utf8'));

test.each([
  [1, 'August 1st, 2026', '1er août 2026'],
  [2, 'August 2nd, 2026', '2 août 2026'],
  [3, 'August 3rd, 2026', '3 août 2026'],
  [11, 'August 11th, 2026', '11 août 2026'],
  [13, 'August 13th, 2026', '13 août 2026'],
  [21, 'August 21st, 2026', '21 août 2026'],
])('a visitor reads day %i as "%s" or "%s"', (day, english, french) => {
  const read = (locale: string) =>
    render(
      <IntlProvider locale={locale} messages={messagesIn(locale)}>
        <LongDate value={new Date(2026, 7, day, 23, 30).toISOString()} />
      </IntlProvider>,
    ).container.textContent;
  expect([read('en'), read('fr')]).toEqual([english, french]);
});

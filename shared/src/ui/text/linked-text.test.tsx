import { renderUi } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { findLinks } from './find-links';
import { LinkedText } from './linked-text';

const PAGE = 'https://example.org/a';

test.each([
  ...[
    `Voir ${PAGE}.`,
    `«${PAGE}»`,
    `«\u00a0${PAGE}\u00a0»`,
    `${PAGE}\u202f!`,
    `“${PAGE}”, ‘ou pas’`,
    `‘${PAGE}’`,
    `(${PAGE}),`,
    `[${PAGE}]`,
    `<${PAGE}>`,
    `${PAGE}…`,
    `🌱${PAGE}❤️`,
    `${PAGE}\u202egpj.exe`,
    `Ici:${PAGE}\nMerci`,
    'example.org/a',
    'javascript://example.org/a',
  ].map((text) => [text, PAGE]),
  ['(https://example.org/Érable_(arbre))', 'https://example.org/Érable_(arbre)'],
  ['https://example.org/l’été', 'https://example.org/l’été'],
  ['http://example.org/?a=1&b=2#c', 'http://example.org/?a=1&b=2#c'],
  ['Www.pépinière.paris/été,', 'https://Www.pépinière.paris/été'],
  ['sur example.fr.', 'https://example.fr'],
  ['mail:iris+don@example.org.', 'mailto:iris%2Bdon@example.org'],
  ["l'adresse d'iris@example.org", 'mailto:iris@example.org'],
  ["o'neil@example.org", "mailto:o'neil@example.org"],
  ['élise@example.org', 'mailto:%C3%A9lise@example.org'],
  ['mailto:iris@example.org', 'mailto:iris@example.org'],
])('a reader of %j can follow %s', (text, href) => {
  expect(findLinks(text).map((link) => link.href)).toEqual([href]);
});

test.each([
  'javascript:alert(1)',
  'data:text/html,<b>',
  'ftp://example.org/a',
  'file:///etc/hosts',
  'https://bank.example@other.example/',
  'Bonjour.Je passe demain, merci.de rien',
  'photo.zip à 14.30',
])('a reader of %j gets no link', (text) => {
  expect(findLinks(text)).toEqual([]);
});

test('a member’s text stays whole and stays text, and the site does not vouch for its links', async () => {
  const text = `<b>Vu</b> 🌱 sur « ${PAGE} », écris à iris@example.org !`;
  const { container } = renderUi(<LinkedText text={text} />);
  const [page, mail] = await screen.findAllByRole('link');
  expect(container.textContent).toBe(text);
  expect(page.outerHTML).toBe(`<a href="${PAGE}" target="_blank" rel="nofollow ugc noopener">${PAGE}</a>`);
  expect(mail).toHaveAttribute('href', 'mailto:iris@example.org');
  expect(mail).not.toHaveAttribute('target');
});

import type { Site } from '@bouture/shared/contract';
import type { Releases } from '@bouture/shared/registry';
import type { PageDescription, PageList } from './describe-page';
import { element, isOwnPath, summary, tag } from './markup';

const link = (href: string, label: string): string => element('a', label, { href });

function menu(releases: Releases, place: 'header' | 'footer'): string[] {
  return Object.values(releases)
    .flatMap((release) => release.menu)
    .filter((entry) => (entry.access ?? 'public') === 'public' && (entry.place ?? 'header') === place)
    .sort((a, b) => a.order - b.order)
    .map(({ to, label }) => link(to, label.fr));
}

function list({ heading, items, next }: PageList): string {
  if (items.length === 0) return '';
  const lines = items.map(
    ({ to, label, text }) => `<li>${link(to, label)}${text ? element('p', summary(text)) : ''}</li>`,
  );
  const more = next ? `<p>${element('a', 'Page suivante', { href: next, rel: 'next' })}</p>` : '';
  return `${heading ? element('h2', heading) : ''}<ul>${lines.join('')}</ul>${more}`;
}

const LEGAL_LINKS = [
  link('/legal-notice', 'Mentions légales'),
  link('/privacy-policy', 'Politique de confidentialité'),
];

const NEEDS_SCRIPTS =
  '<p>Activez JavaScript pour vous connecter et écrire. <span lang="en">Turn JavaScript on to log in and write.</span></p>';

/** The page for a reader without scripts. A browser that runs them neither shows it nor fetches its picture. */
export function withoutScripts(page: PageDescription, site: Site, releases: Releases): string {
  return [
    `<noscript><nav>${[link('/', site.name), ...menu(releases, 'header')].join(' ')}</nav><main>`,
    element('h1', page.title ?? site.name),
    isOwnPath(page.picture) && page.lists.length === 0 ? tag('img', { src: page.picture, alt: '' }) : '',
    ...page.text.flatMap((text) => text.split(/\s*\n\s*/)).map((paragraph) => element('p', paragraph)),
    ...page.lists.map(list),
    `</main><footer>${[...menu(releases, 'footer'), ...LEGAL_LINKS].join(' ')}${NEEDS_SCRIPTS}</footer></noscript>`,
  ].join('');
}

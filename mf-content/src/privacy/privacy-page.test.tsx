import { renderRemote } from '@bouture/platform/testing';
import { screen, within } from '@testing-library/react';

const bulletCounts = () => screen.getAllByRole('list').map((list) => list.children.length);

test('a visitor reads four lists of rules, the green pledge and the notice', async () => {
  await renderRemote('mf-content', '/privacy-policy');

  for (const name of [
    'Community guidelines',
    'Privacy policy',
    'Rights and obligations',
    'Sustainability commitment',
  ]) {
    expect(within(screen.getByRole('region', { name })).getAllByRole('listitem').length).toBeGreaterThan(2);
  }
  const pledge = within(screen.getByRole('region', { name: 'Our green pledge' }));
  expect(pledge.getAllByRole('heading', { level: 3 }).map((title) => title.textContent)).toEqual([
    'Biodiversity',
    'Sustainable practices',
    'Environmental education',
    'User data protection',
  ]);
  const notice = screen.getByRole('note');
  expect(notice).toHaveTextContent('Important notice');
  expect(within(notice).getByRole('link')).toHaveAttribute('href', '/contact');
});

test('a French reader gets as many clauses as an English one', async () => {
  const english = await renderRemote('mf-content', '/privacy-policy');
  const counts = bulletCounts();
  english.unmount();

  await renderRemote('mf-content', '/privacy-policy', { language: 'fr' });

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Politique de confidentialité');
  expect(bulletCounts()).toEqual(counts);
});

import { renderRemote } from '@bouture/platform/testing';
import { screen, within } from '@testing-library/react';

const bulletCounts = () => screen.getAllByRole('list').map((list) => list.children.length);

test('a visitor reads five lists of rules, the green pledge and the notice', async () => {
  await renderRemote('mf-content', '/privacy-policy');

  for (const name of [
    'Community guidelines',
    'Privacy policy',
    'What the site counts',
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

test('a visitor learns what is counted of a release, and what her browser keeps of a trial', async () => {
  await renderRemote('mf-content', '/privacy-policy');

  const counted = screen.getByRole('region', { name: 'What the site counts' });
  for (const fact of ['never its message', 'no cookie or identifier', 'one of 64 groups', 'from 0 to 99'])
    expect(counted).toHaveTextContent(fact);
});

test('a French reader gets as many clauses as an English one', async () => {
  const english = await renderRemote('mf-content', '/privacy-policy');
  const counts = bulletCounts();
  english.unmount();

  await renderRemote('mf-content', '/privacy-policy', { language: 'fr' });

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Politique de confidentialité');
  expect(bulletCounts()).toEqual(counts);
});

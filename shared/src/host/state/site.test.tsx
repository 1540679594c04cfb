import { renderUi, unreachable } from '@bouture/platform/testing';
import { act, screen } from '@testing-library/react';
import { DEFAULT_IDENTITY } from '../../contract';
import { Logo } from '../../ui';

const identity = (name, year) =>
  JSON.stringify({ ...DEFAULT_IDENTITY, name, updated_at: `${year}-01-01T00:00:00.000Z` });

function storeFromAnotherTab(value) {
  localStorage.setItem('site', value);
  act(() => void dispatchEvent(new StorageEvent('storage', { key: 'site' })));
}

afterEach(() => document.getElementById('site')?.remove());

test('a page that came with the identity shows it without a call, and the browser remembers it', async () => {
  localStorage.setItem('site', identity('Ancien', 2030));
  const attributes = { id: 'site', type: 'application/json', textContent: identity('Arrosoir', 2026) };
  document.head.append(Object.assign(document.createElement('script'), attributes));
  const { host } = renderUi(<Logo />);
  await act(() => host.site.load());

  expect(screen.getByText('Arrosoir')).toBeVisible();
  expect(localStorage.getItem('site')).toBe(identity('Arrosoir', 2026));
});

test('a static page starts from the last identity seen, and keeps it until the server tells another', async () => {
  localStorage.setItem('site', identity('Ancien', 2026));
  const offline = renderUi(<Logo />, { fetch: unreachable() });
  await act(() => offline.host.site.load());
  expect(screen.getByText('Ancien')).toBeVisible();
  offline.unmount();

  const { host } = renderUi(<Logo />);
  await act(() => host.site.load());
  expect(screen.getByText('Bouture')).toBeVisible();
});

test.each(['{', 'null', '{"name":"Cassé"}'])('a stored %s is ignored', (stored) => {
  localStorage.setItem('site', stored);
  renderUi(<Logo />);
  expect(screen.getByText('Bouture')).toBeVisible();
});

test('a tab follows another tab’s newer identity, and not an older one', () => {
  renderUi(<Logo />);
  storeFromAnotherTab(identity('Arrosoir', 2026));
  storeFromAnotherTab(identity('Ancien', 2025));
  expect(screen.getByText('Arrosoir')).toBeVisible();
});

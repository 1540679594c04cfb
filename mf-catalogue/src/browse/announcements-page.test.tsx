import { randomUUID } from 'node:crypto';
import { createMember, Network, postPlant, renderRemote, server } from '@bouture/platform/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { act, screen, waitFor, within } from '@testing-library/react';

const word = `w${randomUUID().slice(0, 8)}`;
const titles = () => screen.queryAllByRole('heading', { level: 2 }).map((title) => title.textContent);
const expectTitles = (...names: string[]) =>
  waitFor(() => expect(titles()).toEqual(names.map((name) => `${name} ${word}`)));
const open = (query: string, options = {}) => renderRemote('mf-catalogue', `/announcements${query}`, options);

beforeAll(async () => {
  const owner = await createMember(server);
  await postPlant(server, owner, { title: `Menthe ${word}`, category: 'Herb Garden' });
  await postPlant(server, owner, { title: `Yucca ${word}`, category: 'Succulents & Cacti' });
  await postPlant(server, owner, { title: `Érable ${word}`, city: 'Nice', postal_code: '06000' });
  await postPlant(server, owner, { title: `Cachée ${word}`, status: 'pending' });
});

test('a visitor searches, sorts and filters the accepted plants, and the address follows', async () => {
  const { user, url } = await open('');
  await user.type(screen.getByRole('searchbox'), `${word}{Enter}`);
  await expectTitles('Érable', 'Yucca', 'Menthe');
  await user.selectOptions(screen.getByLabelText('Sort by'), 'Oldest');
  await expectTitles('Menthe', 'Yucca', 'Érable');
  await user.selectOptions(screen.getByLabelText('Sort by'), 'Alphabetical');
  await expectTitles('Érable', 'Menthe', 'Yucca');
  await user.selectOptions(screen.getByLabelText('Category'), 'Succulents & Cacti');
  await expectTitles('Yucca');
  expect(url()).toBe(`/announcements?q=${word}&sort=alphabetical&category=Succulents+%26+Cacti`);
});

test('a visitor looks near her postal code, is told when it is unknown, and clears it', async () => {
  const { user, url } = await open(`?q=${word}&radius_km=5&sort=nearest`);
  await expectTitles('Érable', 'Yucca', 'Menthe');
  const near = screen.getByLabelText('Near postal code or town');
  await user.type(near, '44400');
  await expectTitles('Yucca', 'Menthe');
  await user.selectOptions(screen.getByLabelText('Maximum distance'), 'Anywhere');
  await expectTitles('Yucca', 'Menthe', 'Érable');
  expect(screen.getAllByRole('article')[2]).toHaveTextContent(/^7\d\d km away/);
  expect(url()).toBe(`/announcements?q=${word}&sort=nearest&near=44400`);

  await user.type(near, '{Backspace}{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('We do not know the postal code or town “4440”');
  await user.clear(near);
  await expectTitles('Érable', 'Yucca', 'Menthe');
  expect(url()).toBe(`/announcements?q=${word}`);
});

test('a visitor looks near a town by its name, or picks one among those suggested', async () => {
  const { user, url } = await open(`?q=${word}`);
  const near = screen.getByLabelText('Near postal code or town');
  await user.type(near, 'nice');
  await waitFor(() => expect(url()).toBe(`/announcements?q=${word}&near=nice&sort=nearest`));
  await waitFor(() => expect(screen.getAllByRole('article')[0]).toHaveTextContent(/^Close by.*Érable/));

  await user.clear(near);
  await user.type(near, 'st herbl');
  await user.click(await screen.findByRole('button', { name: 'Saint-Herblain 44800' }));
  await expectTitles('Yucca', 'Menthe', 'Érable');
  expect(near).toHaveValue('Saint-Herblain 44800');
  expect(screen.queryByRole('group', { name: 'Suggested towns' })).toBeNull();
});

test('a visitor who misspells a plant is shown it, and told so', async () => {
  const { user } = await open(`?q=yuka+${word}`);
  await expectTitles('Yucca');
  expect(screen.getByText(`Nothing matches as typed. Showing results for “yucca ${word}”.`)).toBeVisible();
  await user.tripleClick(screen.getByRole('searchbox'));
  await user.keyboard(`mint ${word}{Enter}`);
  await expectTitles('Menthe');
  expect(screen.queryByText(/Nothing matches/)).toBeNull();
});

test('a French visitor follows a link to a search, and reads the town, its code, the category and the date', async () => {
  await open(`?q=erable+${word}&sort=nonsense`, { language: 'fr' });
  const card = within(await screen.findByRole('article'));
  expect(card.getByText('Nice (06000)')).toBeVisible();
  expect(card.getByText('Plantes d’intérieur')).toBeVisible();
  expect(card.getByRole('time')).toHaveTextContent(/^(1er|\d+) \S+ \d{4}$/);
  expect(screen.getByRole('searchbox')).toHaveValue(`erable ${word}`);
  expect(screen.getByLabelText('Trier par')).toHaveDisplayValue('Les plus récentes');
});

test('a visitor who finds nothing resets the filters, then loads fifteen plants at a time', async () => {
  const { user, url } = await open(`?q=${word}&category=Outdoor+Plants&sort=oldest`);
  expect(await screen.findByText('No plants found')).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Reset filters' }));
  await waitFor(() => expect(titles()).toHaveLength(15));
  expect(url()).toBe('/announcements');
  expect(screen.getByRole('searchbox')).toHaveValue('');
  await user.click(screen.getByText('Load more'));
  await waitFor(() => expect(titles()).toHaveLength(30));
});

test('a slow answer to an old search never replaces the newer one', async () => {
  let release: (() => void) | undefined;
  const { user } = await open(`?q=menthe+${word}`, {
    async fetch(request: Request) {
      if (!request.url.includes('menthe')) return fetch(request);
      const answer = new Response(await (await fetch(request.url)).text());
      await new Promise<void>((resolve) => (release = resolve));
      return answer;
    },
  });
  await waitFor(() => expect(release).toBeDefined());
  await user.tripleClick(screen.getByRole('searchbox'));
  await user.keyboard(`yucca ${word}{Enter}`);
  await expectTitles('Yucca');
  await act(async () => {
    release?.();
    await fetch(`${server.url}/api/health`);
  });
  expect(titles()).toEqual([`Yucca ${word}`]);
});

test('a visitor is told when the list cannot be had, and tries again', async () => {
  const network = new Network().cut();
  const { user } = await open(`?q=yucca+${word}`, {
    fetch: network.fetch,
  });
  const retry = await screen.findByRole('button', { name: 'Try Again' });
  network.mend();
  await user.click(retry);
  await expectTitles('Yucca');
});

test('a clicked card shows its details without waiting for the server', async () => {
  const { user, url } = await open(`?q=yucca+${word}`, {
    fetch: (request: Request) => (request.url.includes('/accepted') ? fetch(request) : new Promise(() => {})),
  });
  await user.click(await screen.findByRole('link', { name: `Yucca ${word}` }));
  expect(await screen.findByRole('heading', { level: 1, name: `Yucca ${word}` })).toBeVisible();
  expect(url()).toMatch(/^\/announcements\/\d+\/details$/);
});

test('the home page shows four plants, each with its author and a link to its details', async () => {
  await renderRemote('mf-catalogue', '/slots/home.latest-announcements');
  const cards = await screen.findAllByRole('article');
  expect(cards).toHaveLength(4);
  for (const card of cards) {
    expect(card).toHaveTextContent(/Offered by \S+/);
    expect(within(card).getByRole('link').getAttribute('href')).toMatch(/^\/announcements\/\d+\/details$/);
  }
  expect(screen.queryByText('Load more')).toBeNull();
});

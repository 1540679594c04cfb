import { callApi, Network, renderRemote, server } from '@bouture/platform/testing';
import { screen, within } from '@testing-library/react';

const section = (name) => within(screen.getByRole('region', { name }));
const titles = async (name) =>
  (await section(name).findAllByRole('heading', { level: 3 })).map((title) => title.textContent);

test('a visitor finds the six sections in order, each leading to its page', async () => {
  await renderRemote('mf-content', '/');
  await titles('Upcoming events');

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Plants grow better when shared');
  expect(screen.getAllByRole('heading', { level: 2 }).map((title) => title.textContent)).toEqual([
    'From one windowsill to another',
    'Looking for a new home',
    'Latest insights',
    'Upcoming events',
    'Contact us',
  ]);
  expect(await titles('From one windowsill to another')).toHaveLength(4);
  expect(section('Looking for a new home').getByText('Slot home.latest-announcements')).toBeVisible();
  expect(section('Contact us').getByRole('link')).toHaveAttribute('href', '/contact');
  for (const [name, path] of [
    ['Join the community', '/about'],
    ['All announcements', '/announcements'],
    ['All articles', '/articles'],
    ['All events', '/events'],
  ]) {
    expect(screen.getByRole('link', { name })).toHaveAttribute('href', path);
  }
});

test('a visitor sees the four latest articles and the next four events', async () => {
  const articles = await callApi(server, null, 'GET /articles?size=4');
  const events = await callApi(server, null, 'GET /events?size=4&sort=upcoming');
  await renderRemote('mf-content', '/', { language: 'fr' });

  expect(await titles('Nos derniers conseils')).toEqual(articles.map(({ title }) => title));
  const [article] = section('Nos derniers conseils').getAllByRole('article');
  expect(article.textContent).toContain(`${articles[0].content.slice(0, 100).trimEnd()}…`);
  expect(article).toHaveTextContent('Plantes d’intérieur');

  expect(await titles('Événements à venir')).toEqual(events.map(({ title }) => title));
  const [event] = section('Événements à venir').getAllByRole('article');
  expect(event).toHaveTextContent(events[0].location);
  expect(event.querySelector('time')).toHaveAttribute('datetime', events[0].event_date);
});

test.each(['Latest insights', 'Upcoming events'])(
  'a card under "%s" opens its dialog without waiting for the server',
  async (name) => {
    const onlyPreviews = (request) =>
      request.url.includes('size=4') ? fetch(request) : new Promise(() => {});
    const { user } = await renderRemote('mf-content', '/', { fetch: onlyPreviews });
    const [title] = await titles(name);

    await user.click(section(name).getByRole('link', { name: title }));

    expect(await screen.findByRole('dialog', { name: title })).toBeVisible();
  },
);

test('a section that cannot load fails alone, and recovers on a retry', async () => {
  const network = new Network().cut('/events');
  const { user } = await renderRemote('mf-content', '/', {
    fetch: network.fetch,
  });
  const retry = await section('Upcoming events').findByRole('button', { name: 'Try Again' });
  expect(await titles('Latest insights')).toHaveLength(4);

  network.mend();
  await user.click(retry);

  expect(await titles('Upcoming events')).toHaveLength(4);
});

test('a visitor to a new site is told that there is no article or event yet', async () => {
  await renderRemote('mf-content', '/', { fetch: async () => Response.json([]) });

  expect(await screen.findByText('No articles yet')).toBeVisible();
  expect(await screen.findByText('No upcoming events')).toBeVisible();
});

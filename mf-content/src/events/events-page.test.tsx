import { callApi, Network, renderRemote, server } from '@bouture/platform/testing';
import { jest } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';

const upcoming = await callApi(server, null, 'GET /events?size=100');
const latest = await callApi(server, null, 'GET /events?size=100&sort=latest');
const past = latest.at(-1);

function expectListed(events) {
  const titles = () => screen.getAllByRole('article').map((card) => card.querySelector('h2').textContent);
  return waitFor(() => expect(titles()).toEqual(events.map(({ title }) => title)));
}

test('a visitor sees the next ten events, each with its description, date and place, then loads more', async () => {
  const { user } = await renderRemote('mf-content', '/events');
  await expectListed(upcoming.slice(0, 10));
  const [card] = screen.getAllByRole('article');
  expect(card.textContent).toContain(upcoming[0].description);
  expect(card).toHaveTextContent(upcoming[0].location);
  expect(card.querySelector('time')).toHaveAttribute('datetime', upcoming[0].event_date);
  expect(card.querySelector('img').src).toContain(upcoming[0].image);

  await user.click(screen.getByRole('button', { name: 'Load more' }));

  await expectListed(upcoming);
});

test('a visitor sorts by latest, and the URL says so', async () => {
  const { user, url } = await renderRemote('mf-content', '/events');
  await user.selectOptions(screen.getByRole('combobox', { name: 'Sort events' }), 'Latest');

  await expectListed(latest.slice(0, 10));
  expect(url()).toBe('/events?sort=latest');
});

test('a search that finds nothing upcoming offers past events, which are marked as past', async () => {
  const { user } = await renderRemote('mf-content', '/events');
  await user.type(screen.getByRole('searchbox'), `${past.location}{Enter}`);
  expect(await screen.findByText('No events found')).toBeVisible();

  await user.click(screen.getByRole('button', { name: 'Include past events' }));

  await expectListed([past]);
  expect(screen.getByText('Past event')).toBeVisible();
});

test('a visitor opens an event and finds when, where and whom to write to', async () => {
  const [event] = upcoming;
  const { user, url } = await renderRemote('mf-content', '/events');
  await user.click(await screen.findByRole('link', { name: event.title }));

  const dialog = await screen.findByRole('dialog', { name: event.title });
  expect(url()).toBe(`/events/${event.id}`);
  for (const text of [event.location, event.organized_by, ...event.description.split('\n')]) {
    expect(dialog.textContent).toContain(text);
  }
  expect(dialog.querySelector('time')).toHaveAttribute('datetime', event.event_date);
  expect(dialog.querySelector('img').src).toContain(event.image);
  expect(
    within(dialog)
      .getAllByRole('link')
      .map((link) => link.getAttribute('href')),
  ).toEqual([`/api/events/${event.id}/calendar`, `mailto:${event.organizer_email}`]);
  expect(dialog).not.toHaveTextContent('Past event');
});

test.each([
  ['is past', past],
  ['is not on the first page', upcoming.at(-1)],
])('a link opens an event that %s, and closing it leaves the list', async (_, event) => {
  const { user, url } = await renderRemote('mf-content', `/events/${event.id}`);
  const dialog = await screen.findByRole('dialog', { name: event.title });

  await user.click(within(dialog).getByRole('button', { name: 'Close' }));

  await waitFor(() => expect(dialog).not.toBeInTheDocument());
  expect(url()).toBe('/events');
  await expectListed(upcoming.slice(0, 10));
});

test.each(['999999', '99999999999999999999', '0', 'soon'])(
  'a link to the event "%s" shows the 404 page',
  async (id) => {
    await renderRemote('mf-content', `/events/${id}`);
    expect(await screen.findByRole('heading', { name: 'Page not found' })).toBeVisible();
  },
);

test('an event that cannot be loaded says so in its dialog, and opens on a retry', async () => {
  const network = new Network().cut();
  const { user } = await renderRemote('mf-content', `/events/${past.id}`, {
    fetch: network.fetch,
  });
  const dialog = await screen.findByRole('dialog', { name: 'Could not be loaded' });

  network.mend();
  await user.click(within(dialog).getByRole('button', { name: 'Try Again' }));

  expect(await screen.findByRole('dialog', { name: past.title })).toBeVisible();
});

test('an organizer’s address cannot add a header to the visitor’s mail', async () => {
  const event = { ...past, organizer_email: 'a?bcc=b&x@example.org' };
  await renderRemote('mf-content', `/events/${event.id}`, {
    fetch: async ({ url }) => Response.json(url.endsWith('/events') ? [] : event),
  });

  const link = await screen.findByRole('link', { name: event.organizer_email });
  expect(link).toHaveAttribute('href', 'mailto:a%3Fbcc%3Db%26x@example.org');
});

test('an event is marked as past once it has ended, or else once its day is over in its own zone', async () => {
  // At 23:30 in Montréal, where Paris is already on the next day.
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-06-07T03:30:00Z'));
  const events = [
    ['Montréal', 'America/Montreal', null],
    ['Paris', 'Europe/Paris', null],
    ['Ended', 'America/Montreal', '2026-06-07T03:30:00Z'],
    ['Under way', 'Europe/Paris', '2026-06-07T16:00:00Z'],
  ].map(([title, time_zone, end_date], id) => {
    return { ...past, id, title, time_zone, end_date, event_date: '2026-06-06T18:00:00Z' };
  });
  await renderRemote('mf-content', '/events?sort=latest', { fetch: async () => Response.json(events) });
  const cards = await screen.findAllByRole('article');
  now.mockRestore();
  expect(cards.map((card) => card.textContent.includes('Past event'))).toEqual([false, true, true, false]);
  expect(cards[3]).toHaveTextContent(/June 6, 2026\D+8:00 PM – June 7, 2026\D+6:00 PM \(Paris time\)/);
});

import { callApi, renderRemote, server } from '@bouture/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';

const all = await callApi(server, null, 'GET /articles?size=100');
const expectCards = (count) => waitFor(() => expect(screen.getAllByRole('article')).toHaveLength(count));

test('a visitor sees twelve articles, each with its date, category and first 100 characters, then loads more', async () => {
  const { user } = await renderRemote('mf-content', '/articles');
  await expectCards(12);
  const [card] = screen.getAllByRole('article');
  expect(within(card).getByRole('heading').textContent).toBe(all[0].title);
  expect(card.textContent).toContain(`${all[0].content.slice(0, 100).trimEnd()}…`);
  expect(card).toHaveTextContent(all[0].article_category.name);
  expect(card.querySelector('time')).toHaveAttribute('datetime', all[0].created_at);
  expect(card.querySelector('img').src).toContain(all[0].image);

  await user.click(screen.getByRole('button', { name: 'Load more' }));

  await expectCards(all.length);
  expect(screen.queryByRole('button', { name: 'Load more' })).not.toBeInTheDocument();
});

test('a search lives in the URL, and one that finds nothing can be cleared', async () => {
  const { user, url } = await renderRemote('mf-content', '/articles');
  await user.type(screen.getByRole('searchbox'), 'zzyzx{Enter}');
  expect(await screen.findByText('No articles found')).toBeVisible();
  expect(url()).toBe('/articles?q=zzyzx');

  await user.click(screen.getByRole('button', { name: 'Clear the search' }));

  await expectCards(12);
  expect(screen.getByRole('searchbox')).toHaveValue('');
});

test('a visitor reads a whole article, one paragraph a line, and returns to her search', async () => {
  const [article] = await callApi(server, null, 'GET /articles?q=monstera');
  const { user, url } = await renderRemote('mf-content', '/articles?q=monstera');
  const link = await screen.findByRole('link', { name: `Read more: ${article.title}` });
  expect(link).toHaveAttribute('href', `/articles/${article.id}?q=monstera`);
  await user.click(link);

  const dialog = await screen.findByRole('dialog', { name: article.title });
  const paragraphs = within(dialog)
    .getAllByRole('paragraph')
    .map((one) => one.textContent);
  expect(paragraphs).toEqual(expect.arrayContaining(article.content.split('\n')));
  expect(dialog).toHaveTextContent(article.article_category.name);
  expect(dialog.querySelector('time')).toHaveAttribute('datetime', article.created_at);
  expect(dialog.querySelector('img').src).toContain(article.image);

  await user.click(within(dialog).getByRole('button', { name: 'Close' }));
  await waitFor(() => expect(dialog).not.toBeInTheDocument());
  expect(url()).toBe('/articles?q=monstera');
});

test('a link opens an article that is not on the first page', async () => {
  await renderRemote('mf-content', `/articles/${all.at(-1).id}`);
  expect(await screen.findByRole('dialog', { name: all.at(-1).title })).toBeVisible();
});

test('a link that names the article in its query opens it at its own address, and keeps the search', async () => {
  const { id, title } = all.at(-1);
  const { user, url, router } = await renderRemote('mf-content', `/articles?q=monstera&article=${id}`);
  expect(await screen.findByRole('dialog', { name: title })).toBeVisible();
  expect([url(), router.state.historyAction]).toEqual([`/articles/${id}?q=monstera`, 'REPLACE']);

  await user.click(screen.getByRole('button', { name: 'Close' }));
  await waitFor(() => expect(url()).toBe('/articles?q=monstera'));
});

test('a link opened cold asks for the list as its prefetch did, and not again when it closes', async () => {
  const asked = [];
  const recording = (request) => (asked.push(request.url), fetch(request));
  const { user, url } = await renderRemote('mf-content', `/articles/${all[0].id}`, { fetch: recording });
  await expectCards(12);
  await user.click(screen.getByRole('button', { name: 'Close' }));
  await waitFor(() => expect(url()).toBe('/articles'));
  expect(asked.filter((one) => !one.includes('/articles/'))).toEqual([`${server.url}/api/articles`]);
});

test.each(['/999999', '/..%2Fevents%2F1', '?article=999999', '?article=../events/1', '?article='])(
  'a link to /articles%s shows the 404 page',
  async (rest) => {
    await renderRemote('mf-content', `/articles${rest}`);
    expect(await screen.findByRole('heading', { name: 'Page not found' })).toBeVisible();
  },
);

test('a category that a moderator invented reads as she wrote it', async () => {
  const invented = { ...all[0], article_category: { id: 99, name: 'Au {potager}' } };
  await renderRemote('mf-content', '/articles', { fetch: async () => Response.json([invented]) });
  expect(await screen.findByText('Au {potager}')).toBeVisible();
});

test('a reader follows an address in an article, and so may a search engine', async () => {
  const article = { ...all[0], content: 'Un guide.\nVoir https://example.org/guide.' };
  await renderRemote('mf-content', `/articles/${article.id}`, {
    fetch: async ({ url }) => Response.json(url.endsWith('/articles') ? [] : article),
  });
  const link = await screen.findByRole('link', { name: 'https://example.org/guide' });
  expect(link).toHaveAttribute('rel', 'noopener');
});

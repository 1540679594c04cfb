import { form } from '../testing/client';
import { photo } from '../testing/pictures';
import { useTestSite } from '../testing/test-site';

const site = useTestSite();
const ARTICLE = {
  title: 'Bien arroser',
  content: 'Un paragraphe.\nUn autre, sur l’été.',
  category: 'Entretien',
};
let iris;

const write = async (fields) => (await iris.post('/articles', { ...ARTICLE, ...fields })).body;

beforeEach(async () => {
  iris = await site.member('Iris', 'moderator');
});

test('a moderator publishes an article with a picture, and deleting it removes both', async () => {
  const { status, body: article } = await iris.post('/articles', form({ ...ARTICLE, image: await photo() }));
  expect(status).toBe(201);
  expect(article).toMatchObject({ content: ARTICLE.content, article_category: { name: 'Entretien' } });
  expect((await site.guest.get(`/articles/${article.id}`)).body).toEqual(article);
  expect((await site.guest.get(article.image)).status).toBe(200);

  expect((await iris.delete(`/articles/${article.id}`)).status).toBe(204);
  expect((await iris.delete(`/articles/${article.id}`)).status).toBe(404);
  expect(await site.files('pictures')).toEqual([]);
});

test('a visitor pages through the articles, latest first, and searches their text', async () => {
  const [first, second] = [await write({}), await write({ title: 'Semis', content: 'En février.' })];
  expect(second.article_category).toEqual(first.article_category);
  expect(await site.guest.pages('/articles?size=1')).toEqual([[second], [first]]);
  expect((await site.guest.get('/articles?q=ETE')).body).toEqual([first]);
});

test('a moderator may write 50,000 characters of different words, and a visitor finds the last', async () => {
  const content = `${Array.from({ length: 9000 }, (_, index) => `m${index}`)
    .join(' ')
    .slice(0, 49_990)} terminale`;
  const { id } = await write({ content });
  expect((await site.guest.get('/articles?q=terminale')).body).toMatchObject([{ id, content }]);
  expect((await write({ content: `${content}!` })).errors.content).toEqual(['At most 50,000 characters.']);
});

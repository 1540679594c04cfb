import { form } from '../../testing/client';
import { photo } from '../../testing/pictures';
import { useTestSite } from '../../testing/test-site';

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

const edit = ({ id, updated_at }, fields) =>
  iris.post(`/articles/${id}?_method=PUT`, form({ ...ARTICLE, updated_at, ...fields }));

test('a moderator adds, keeps, replaces and removes a picture, and no file stays behind', async () => {
  const added = (await edit(await write({}), { image: await photo() })).body;
  const kept = (await edit(added, { title: 'Rempoter', remove_image: 'false' })).body;
  expect(kept).toMatchObject({ title: 'Rempoter', image: added.image, created_at: added.created_at });
  expect((await site.guest.get('/articles?q=rempoter')).body).toEqual([kept]);

  const replaced = (await edit(kept, { image: await photo() })).body;
  expect((await site.guest.get(added.image)).status).toBe(404);
  expect((await site.guest.get(replaced.image)).status).toBe(200);

  expect((await edit(replaced, { remove_image: 'true' })).body.image).toBeNull();
  expect(await site.files('pictures')).toEqual([]);
});

test('of two moderators who save one version at once, the second is refused and leaves nothing', async () => {
  const article = await write({});
  const answers = await Promise.all(
    ['Un', 'Deux'].map((name) => edit(article, { title: name, category: name })),
  );
  const [saved, refused] = answers.sort((a, b) => a.status - b.status);
  expect([saved.status, refused.status, refused.body.code]).toEqual([200, 409, 'edited_meanwhile']);
  expect((await edit(article, { image: await photo() })).status).toBe(409);

  expect((await site.guest.get(`/articles/${article.id}`)).body).toEqual(saved.body);
  expect((await iris.get('/moderation/article-categories')).body).toHaveLength(2);
  expect(await site.files('pictures')).toEqual([]);
});

test('a moderator who submits twice publishes one article', async () => {
  const submit = () => iris.post('/articles', ARTICLE, { 'idempotency-key': 'once' });
  const [first, second] = await Promise.all([submit(), submit()]);
  expect(second.body).toEqual(first.body);
  expect((await site.guest.get('/articles')).body).toEqual([first.body]);
});

test('a renamed category is found by its new name, and an open editor cannot bring the old one back', async () => {
  const article = await write({});
  const { id } = article.article_category;
  const { body } = await iris.post(`/moderation/article-categories/${id}`, { name: 'Soins' });
  expect(body).toEqual({ id, name: 'Soins', articles_count: 1 });
  expect((await site.guest.get('/articles?q=soins')).body).toMatchObject([
    { article_category: { name: 'Soins' } },
  ]);
  expect((await site.guest.get('/articles?q=entretien')).body).toEqual([]);
  expect((await edit(article, {})).status).toBe(409);
});

test('a moderator cannot give two categories one name, nor delete one that is in use', async () => {
  const path = '/moderation/article-categories';
  const used = (await write({})).article_category;
  const unused = (await iris.post(path, { name: 'Semis' })).body;
  for (const target of [path, `${path}/${unused.id}`]) {
    expect((await iris.post(target, { name: used.name })).body.errors).toEqual({
      name: ['A category already has this name.'],
    });
  }
  expect((await iris.delete(`${path}/${used.id}`)).body.code).toBe('category_in_use');
  expect((await iris.delete(`${path}/${unused.id}`)).status).toBe(204);
  expect((await iris.get(path)).body).toEqual([{ ...used, articles_count: 1 }]);
});

test.each([
  ['Cœur d’été', 'Cœur d’été', ["CŒUR D'ÉTÉ", 'coeur d’ete', 'Cœur\u00a0 d´ e\u0301té', 'cœur dʼété\u200b']],
  ["plantes d'interieur", 'Indoor Plants', ['Plantes d’intérieur', 'indoor  plants']],
  ['Ёлки', 'Ёлки', ['ЁЛКИ']],
])('articles filed under any spelling of "%s" share one category', async (first, name, others) => {
  const path = '/moderation/article-categories';
  const { article_category: category } = await write({ category: first });
  expect(category.name).toBe(name);
  const other = (await iris.post(path, { name: 'Semis' })).body;
  for (const spelling of others) {
    expect((await write({ category: spelling })).article_category).toEqual(category);
    expect((await edit(await write({}), { category: spelling })).body.article_category).toEqual(category);
    for (const target of [path, `${path}/${other.id}`]) {
      expect((await iris.post(target, { name: spelling })).body.code).toBe('category_taken');
    }
  }
});

test('a moderator corrects a category’s spelling, or renames it to a plant category in French', async () => {
  const { id } = (await write({ category: 'ete' })).article_category;
  const rename = async (name) =>
    (await iris.post(`/moderation/article-categories/${id}`, { name })).body.name;
  expect(await rename('Été')).toBe('Été');
  expect(await rename('herbes aromatiques')).toBe('Herb Garden');
});

test('moderators who invent one category at once, each in a spelling, file their articles together', async () => {
  const written = await Promise.all(
    ['Été', 'ete', 'ÉTÉ', 'Été', 'Eté'].map((category) => write({ category })),
  );
  const { body: categories } = await iris.get('/moderation/article-categories');
  expect(categories).toEqual([{ ...written[0].article_category, articles_count: 5 }]);
});

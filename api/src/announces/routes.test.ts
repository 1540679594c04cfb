import { useTestSite } from '../testing/test-site';

const site = useTestSite();
let lea;

const titles = (posts) => posts.map(({ title }) => title);
const search = async (query) =>
  titles((await site.guest.get(`/announces/accepted?${new URLSearchParams(query)}`)).body);

beforeEach(async () => {
  lea = await site.member('Lea');
});

describe('searching', () => {
  beforeEach(async () => {
    await site.listed(lea, { title: 'Érable du Japon', city: 'Saint-Étienne', postal_code: '42000' });
    await site.listed(lea, { title: 'Œillet d’Inde', category: 'Flowering Plants', description: '100% bio' });
    await site.listed(lea, {
      title: 'Menthe',
      description: "Pour le thé, à l'ombre \\ soleil",
      postal_code: 'H2X 1Y4',
    });
  });

  test.each([
    ['erable', ['Érable du Japon']],
    ['ÉRAB jap', ['Érable du Japon']],
    ['érable'.normalize('NFD'), ['Érable du Japon']],
    ['saint etienne', ['Érable du Japon']],
    ['oeillet', ['Œillet d’Inde']],
    ["d'inde", ['Œillet d’Inde']],
    ['06000', ['Œillet d’Inde']],
    ['h2x', ['Menthe']],
    ['the', ['Menthe']],
    ['rable', []],
    ['erable menthe', []],
    ['  ', ['Menthe', 'Œillet d’Inde', 'Érable du Japon']],
  ])('a visitor who searches for %j finds %j', async (q, expected) => {
    expect(await search({ q })).toEqual(expected);
  });

  test.each([
    ['%', ['Œillet d’Inde']],
    ['_', []],
    ["'", ['Menthe']],
    ['\\', ['Menthe']],
    ['erable | menthe', []],
    ['!erable', ['Érable du Japon']],
    ['(erable:*) &', ['Érable du Japon']],
    ["'; drop table announces; --", []],
    ['\u0301', []],
  ])('a visitor who types the punctuation of %j has it read as plain text', async (q, expected) => {
    expect(await search({ q })).toEqual(expected);
  });

  test('a visitor narrows a search by category', async () => {
    expect(await search({ q: 'nice', category: 'Flowering Plants' })).toEqual(['Œillet d’Inde']);
    expect(await search({ q: 'nice', category: '', sort: '' })).toEqual(['Menthe', 'Œillet d’Inde']);
  });
});

describe('paging', () => {
  test.each([
    ['latest', ['« Basilic »', 'Fougère', 'érable', 'Aloès', 'Zinnia']],
    ['oldest', ['Zinnia', 'Aloès', 'érable', 'Fougère', '« Basilic »']],
    ['alphabetical', ['Aloès', '« Basilic »', 'érable', 'Fougère', 'Zinnia']],
  ])(
    'a visitor who sorts by %s meets each post once, even those of the same instant',
    async (sort, expected) => {
      const instant = new Date();
      for (const title of ['Zinnia', 'Aloès', 'érable', 'Fougère', '« Basilic »'])
        await site.listed(lea, { title }, instant);
      await site.listed(lea, { title: 'Elsewhere', city: 'Lyon' });
      const pages = await site.guest.pages(`/announces/accepted?size=2&q=nice&sort=${sort}`);
      expect(pages.map((page) => page.length)).toEqual([2, 2, 1]);
      expect(titles(pages.flat())).toEqual(expected);
    },
  );

  test('a visitor gets 15 posts at a time, and a post added meanwhile repeats none', async () => {
    for (let number = 1; number <= 16; number++) await site.listed(lea, { title: `Plant ${number}` });
    const first = await site.guest.get('/announces/accepted');
    await site.listed(lea, { title: 'Newer' });
    const second = await site.guest.get(first.next);
    expect(first.body).toHaveLength(15);
    expect(titles(second.body)).toEqual(['Plant 1']);
    expect(second.next).toBeUndefined();
  });
});

test('a visitor sees the id and name of a post’s owner, and nothing more', async () => {
  const { body } = await site.guest.get(`/announces/${await site.listed(lea)}`);
  expect(body.user).toEqual({ id: lea.id, name: 'Lea' });
});

test('a visitor sees the owner’s other accepted posts', async () => {
  const id = await site.listed(lea);
  await site.listed(lea, { title: 'Other' });
  await site.post(lea, { title: 'Pending' });
  await site.listed(await site.member('Tom'), { title: 'Not hers' });
  expect(titles((await site.guest.post('/users/announces/other', { announce_id: id })).body)).toEqual([
    'Other',
  ]);
});

test('a pending post exists only for its owner and the moderators', async () => {
  const [tom, iris] = [await site.member('Tom'), await site.member('Iris', 'moderator')];
  const { id } = await site.post(lea);
  const answers = await Promise.all(
    [site.guest, tom, lea, iris].map((person) => person.get(`/announces/${id}`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 200, 200]);
  expect((await tom.post('/users/announces/other', { announce_id: id })).status).toBe(404);
  expect(await search({})).toEqual([]);
  expect((await tom.get('/user/announces')).body).toEqual([]);
  expect((await lea.get('/user/announces')).body).toMatchObject([{ id, status: 'pending' }]);
  expect((await lea.get('/user')).body.announces_count).toBe(1);
});

import { useTestSite } from '../../testing/test-site';

const site = useTestSite();
let lea, tom, zoe, post, withTom, withZoe;

const give = (adopter_id, availability = 'given') =>
  lea.post(`/announces/${post}/availability`, { availability, adopter_id });
const subjects = async ({ email }) => (await site.mailsTo(email)).slice(1).map(({ subject }) => subject);
const thank = (member, { id }) => member.post(`/conversations/${id}/thanks`, {});
const pageOf = async ({ id }, viewer = site.guest) => (await viewer.get(`/members/${id}`)).body;

beforeEach(async () => {
  [lea, tom, zoe] = [await site.member('Lea'), await site.member('Tom'), await site.member('Zoe')];
  post = await site.listed(lea);
  [withTom, withZoe] = [await site.connect(tom, lea, post), await site.connect(zoe, lea, post)];
});

test('an owner names the adopter, the others are told once, and each of the two thanks the other once', async () => {
  await site.listed(lea, { title: 'Aloès' });
  await Promise.all([give(tom.id), give(tom.id)]);
  expect([await subjects(tom), await subjects(zoe)]).toEqual([
    ['You have adopted “Pilea”'],
    ['“Pilea” has gone'],
  ]);
  expect((await zoe.get(`/conversations/${withZoe.id}/adoption`)).body).toEqual({ adoption: null });
  expect((await thank(zoe, withZoe)).status).toBe(404);

  await Promise.all([thank(tom, withTom), thank(tom, withTom)]);
  expect((await thank(lea, withTom)).body.adoption).toEqual({
    role: 'giver',
    thanks_sent: true,
    thanks_received: true,
  });
  expect(await pageOf(lea)).toEqual({
    id: lea.id,
    name: 'Lea',
    joined: expect.stringMatching(/^\d{4}-\d\d$/),
    given_count: 1,
    thanks_count: 1,
  });
  expect(await pageOf(tom, lea)).toMatchObject({ given_count: 0, thanks_count: 1 });
  expect((await site.guest.get(`/members/${lea.id}/announces`)).body).toMatchObject([{ title: 'Aloès' }]);
});

test('an owner cannot name someone who never wrote, and the plant then stays on offer', async () => {
  expect((await give((await site.member('Max')).id)).body.code).toBe('not_a_suitor');
  expect((await site.guest.get(`/announces/${post}`)).body.availability).toBe('available');
});

test('an owner takes back a slip, but not an adoption for which she was thanked', async () => {
  const adopters = async () =>
    (await lea.get(`/announces/${post}/suitors`)).body
      .filter(({ adopted }) => adopted)
      .map(({ name }) => name);
  await give(zoe.id);
  await give(tom.id);
  expect(await adopters()).toEqual(['Tom']);
  await give(undefined, 'available');
  expect(await adopters()).toEqual([]);
  await give(tom.id);
  await thank(tom, withTom);
  await give(undefined, 'available');
  expect(await adopters()).toEqual(['Tom']);
});

test('a giver keeps her count when the post or the adopter goes, and loses a suspended member’s thanks', async () => {
  await give(tom.id);
  await thank(tom, withTom);
  await lea.delete(`/announces/${post}`);
  await site.query(`update users set suspended_at = now() where id = ${tom.id}`);
  expect(await pageOf(lea, lea)).toMatchObject({ given_count: 1, thanks_count: 0 });
  expect((await lea.get(`/members/${tom.id}`)).status).toBe(404);
  await site.leave(tom);
  expect(await pageOf(lea, lea)).toMatchObject({ given_count: 1, thanks_count: 1 });
  expect((await lea.get(`/members/${tom.id}`)).status).toBe(404);
  expect((await lea.get('/user/export')).body.adoptions).toMatchObject([
    { title: 'Pilea', role: 'giver', thanks_received: true },
  ]);
});

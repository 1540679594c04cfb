import { announces, idempotencyKeys } from '../database/schema';
import { fromNow } from '../durations';
import { form } from '../testing/client';
import { photo } from '../testing/pictures';
import { PLANT, useTestSite } from '../testing/test-site';

const site = useTestSite();
let lea, iris;

const edit = (person, id, fields) =>
  person.post(`/announces/${id}?_method=PUT`, form({ ...PLANT, ...fields }));
const review = ({ id, updated_at }, status, reason?) =>
  iris.post(`/moderation/announces/${id}`, { status, updated_at, reason });
const listed = async (query = '') => (await site.guest.get(`/announces/accepted${query}`)).body;

beforeEach(async () => {
  site.services.settings.moderation = 'review';
  [lea, iris] = [await site.member('Lea'), await site.member('Iris', 'moderator')];
});

describe('posting', () => {
  test('a member’s text comes back as she typed it: the zero, the markup and the line breaks', async () => {
    const typed = {
      title: '<img src=x onerror=alert(1)>',
      postal_code: '06000',
      description: 'Un\n\ndeux 🌱',
    };
    const { id } = await site.post(lea, { ...typed, city: '  Se\u0300te ' });
    expect((await lea.get(`/announces/${id}`)).body).toMatchObject({ ...typed, city: 'Sète' });
  });

  test('a member may use every character of the limits, with line breaks and emoji', async () => {
    const typed = { title: '🌱'.repeat(120), description: `${'a\n'.repeat(2499)}ab` };
    expect(await site.post(lea, typed)).toMatchObject(typed);
    expect(await site.post(lea, { description: 'é'.repeat(5000) })).toMatchObject({ status: 'pending' });
  });

  test('a member is told of each faulty field, and nothing is stored', async () => {
    const { status, body } = await lea.post(
      '/announces',
      form({ ...PLANT, title: 'a'.repeat(121), city: ' ', category: 'Trees' }),
    );
    expect(status).toBe(422);
    expect(body).toEqual({
      code: 'invalid_input',
      message: 'Title: at most 120 characters.',
      errors: {
        title: ['At most 120 characters.'],
        category: ['This value is not valid.'],
        city: ['This field is required.'],
        image: ['This field is required.'],
      },
    });
    expect(await site.services.db.$count(announces)).toBe(0);
  });

  test('a member who retries with the same key gets one post, for a day, and the key is hers alone', async () => {
    const image = await photo();
    const send = async (person) =>
      (await person.post('/announces', form({ ...PLANT, image }), { 'idempotency-key': 'one' })).body;
    const [first, together] = await Promise.all([send(lea), send(lea)]);
    expect(together).toEqual(first);
    expect(await send(lea)).toEqual(first);
    expect(await site.files('pictures')).toHaveLength(3);
    expect((await send(iris)).user.id).toBe(iris.id);

    await site.services.db.update(idempotencyKeys).set({ expiresAt: fromNow(-1) });
    expect((await send(lea)).id).toBeGreaterThan(first.id);
  });
});

describe('editing and deleting', () => {
  test('an owner who edits without a picture keeps the old one, and her post is reviewed again', async () => {
    const { body: accepted } = await review(await site.post(lea), 'accepted');
    const { body: edited } = await edit(lea, accepted.id, { title: 'Monstera' });
    expect(edited).toMatchObject({ title: 'Monstera', image: accepted.image, status: 'pending' });
    expect((await lea.get(edited.image)).status).toBe(200);
    expect(await listed()).toEqual([]);
    await review(edited, 'accepted');
    expect(await listed('?q=monstera')).toHaveLength(1);
    expect(await listed('?q=pilea')).toEqual([]);
  });

  test('an owner whose form has an empty file input keeps her picture', async () => {
    const post = await site.post(lea);
    const part = (name, value, more = '') =>
      `--b\r\nContent-Disposition: form-data; name="${name}"${more}\r\n\r\n${value}\r\n`;
    const parts = Object.entries(PLANT).map(([name, value]) => part(name, value));
    const body = `${parts.join('')}${part('image', '', '; filename=""\r\nContent-Type: application/octet-stream')}--b--`;
    const answer = await lea.send('PUT', `/announces/${post.id}`, body, {
      'content-type': 'multipart/form-data; boundary=b',
    });
    expect(answer).toMatchObject({ status: 200, body: { image: post.image } });
  });

  test('an owner’s replaced picture is removed, and so is that of her deleted post', async () => {
    const post = await site.post(lea);
    const { body: edited } = await edit(lea, post.id, { image: await photo() });
    expect((await lea.get(post.image)).status).toBe(404);
    expect((await lea.get(edited.image)).status).toBe(200);

    expect((await lea.delete(`/announces/${post.id}`)).status).toBe(204);
    expect((await lea.get(`/announces/${post.id}`)).status).toBe(404);
    expect(await site.files('pictures')).toEqual([]);
  });

  test('an owner whose new picture is refused loses nothing', async () => {
    const post = await site.post(lea);
    expect((await edit(lea, post.id, { title: 'New', image: Buffer.from('text') })).status).toBe(422);
    expect((await lea.get(`/announces/${post.id}`)).body).toEqual(post);
    expect((await lea.get(post.image)).status).toBe(200);
  });

  test('a third member cannot edit or delete someone’s post, nor tell it from a missing one', async () => {
    const tom = await site.member('Tom');
    const post = await site.post(lea);
    const missing = { status: 404, body: (await tom.delete('/announces/999999')).body };
    expect(await edit(tom, post.id, { title: 'Mine', image: await photo() })).toMatchObject(missing);
    expect(await tom.delete(`/announces/${post.id}`)).toMatchObject(missing);
    expect((await lea.get(`/announces/${post.id}`)).body).toEqual(post);
    expect(await site.files('pictures')).toHaveLength(3);
  });
});

describe('reviewing', () => {
  test('a moderator sees the longest-waiting post first, and what she accepts is listed', async () => {
    const [first, second] = [await site.post(lea), await site.post(lea)];
    expect((await iris.pages('/moderation/announces?size=1')).flat()).toEqual([first, second]);
    await review(first, 'accepted');
    expect(await listed()).toMatchObject([{ id: first.id, status: 'accepted' }]);
    expect((await iris.get('/moderation/announces')).body).toEqual([second]);
  });

  test('a moderator cannot accept a post that was edited after she read it', async () => {
    const read = await site.post(lea);
    await edit(lea, read.id, { title: 'Something else' });
    expect(await review(read, 'accepted')).toMatchObject({
      status: 409,
      body: { code: 'changed_meanwhile' },
    });
    expect(await listed()).toEqual([]);
  });

  test('of two moderators who decide at once, one is told that the other came first', async () => {
    const post = await site.post(lea);
    const answers = await Promise.all([review(post, 'accepted'), review(post, 'rejected')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('without review a post is listed at once, but its owner cannot undo a takedown by editing', async () => {
    site.services.settings.moderation = 'auto';
    const post = await site.post(lea);
    expect(await listed()).toEqual([post]);
    await review(post, 'rejected', 'Not a plant');
    expect((await lea.get('/user/announces')).body).toMatchObject([
      { status: 'rejected', rejection_reason: 'Not a plant' },
    ]);
    await edit(lea, post.id, {});
    expect((await edit(lea, post.id, {})).body).toMatchObject({ status: 'pending', rejection_reason: null });
  });
});

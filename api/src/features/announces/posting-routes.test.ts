import { MAX_PICTURE_BYTES } from '@bouture/shared/contract';
import { jest } from '@jest/globals';
import sharp from 'sharp';
import { idempotencyKeys } from '../../services/idempotency/tables';
import { UPLOADS } from '../../services/pictures/uploads';
import { spend } from '../../services/rate-limits/rate-limits';
import { fromNow } from '../../system/durations';
import { form } from '../../testing/client';
import { formOf } from '../../testing/guards/table';
import { photo } from '../../testing/pictures';
import { PLANT, useTestSite } from '../../testing/test-site';
import { announces } from './tables';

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

    await site.services.db.update(idempotencyKeys).set({ replayUntil: fromNow(-1) });
    expect((await send(lea)).id).toBeGreaterThan(first.id);
  });
});

describe('editing and deleting', () => {
  test('an owner who edits without a picture keeps the old one, and her post is reviewed again', async () => {
    const { body: accepted } = await review(await site.post(lea), 'accepted');
    const { body: edited } = await edit(lea, accepted.id, { title: 'Monstera' });
    expect(edited).toMatchObject({ title: 'Monstera', status: 'pending' });
    expect(edited.image.split('?')[0]).toBe(accepted.image);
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

describe('photos', () => {
  const create = (fields) => lea.post('/announces', formOf({ ...PLANT, ...fields }));
  const change = (id, fields) => lea.send('PUT', `/announces/${id}`, formOf({ ...PLANT, ...fields }));
  const photos = (...widths) => Promise.all(widths.map((width) => photo(width)));
  const widths = ({ images }) =>
    Promise.all(images.map(async (path) => (await sharp((await lea.get(path)).body).metadata()).width));

  test('a member posts five photos of the largest size, in her order, and deleting the post removes them all', async () => {
    const padded = (await photos(50, 40, 30, 60, 70)).map((one) => Buffer.concat([one], MAX_PICTURE_BYTES));
    const { body: post } = await create({ images: padded });
    expect(await widths(post)).toEqual([50, 40, 30, 60, 70]);
    expect(post.image).toBe(post.images[0]);
    await lea.delete(`/announces/${post.id}`);
    expect(await site.files('pictures')).toEqual([]);
  });

  test('an owner adds, drops and reorders photos without sending again those that she keeps', async () => {
    const { body: post } = await create({ image: await photo(30), images: await photos(40, 50) });
    const [first, , third] = post.images;
    const { body: mixed } = await change(post.id, { images: [third, await photo(60), first, first] });
    expect(await widths(mixed)).toEqual([50, 60, 30]);
    expect(await site.files('pictures')).toHaveLength(9);

    expect(await widths((await change(post.id, {})).body)).toEqual([50, 60, 30]);
    expect(await widths((await change(post.id, { image: await photo(70) })).body)).toEqual([70, 60, 30]);
    const { body: last } = await lea.send('PUT', `/announces/${post.id}`, { ...PLANT, images: [first] });
    expect(last).toMatchObject({ image: first, images: [first] });
    expect(await site.files('pictures')).toHaveLength(3);
  });

  test('an owner is told which photo is at fault, and loses nothing', async () => {
    const [post, other, good] = [await site.post(lea), await site.post(iris), await photo()];
    for (const [images, code, field] of [
      [[good, post.image, Buffer.from('text')], 'picture_unreadable', 'images.2'],
      [[post.image, Buffer.alloc(MAX_PICTURE_BYTES + 1)], 'picture_too_large', 'images.1'],
      [[good, other.image], 'unknown_photo', 'images.1'],
      [Array(6).fill(good), 'too_many_photos', 'images'],
      [[post.image, ...Array(5).fill(good)], 'too_many_photos', 'images'],
    ]) {
      const { body } = await change(post.id, { images });
      expect([body.code, Object.keys(body.errors)]).toEqual([code, [field]]);
    }
    const emptied = await lea.send('PUT', `/announces/${post.id}`, { ...PLANT, images: [] });
    expect(emptied.body.code).toBe('photo_missing');
    expect((await create({ images: [post.image] })).body.code).toBe('unknown_photo');
    expect((await lea.get('/user/announces')).body).toEqual([post]);
    expect(await site.files('pictures')).toHaveLength(6);
  });

  test('each photo counts towards a member’s hourly limit, and a refused form uses none of it', async () => {
    for (let count = 0; count < 58; count++) await spend(site.services, UPLOADS, lea.id);
    const statusOf = async (count) => (await create({ images: Array(count).fill(await photo()) })).status;
    expect([await statusOf(3), await statusOf(2), await statusOf(1)]).toEqual([429, 201, 429]);
  });
});

test('an owner reserves her plant, gives it and offers it again, with no review, and its chat hears of each', async () => {
  const [id, otherId] = [await site.listed(lea), await site.listed(lea)];
  await site.connect(iris, lea, id);
  const { body: before } = await site.guest.get(`/announces/${id}`);
  const publish = jest.spyOn(site.services.push, 'publish');
  for (const [availability, count] of [
    ['reserved', 1],
    ['given', 0],
    ['available', 1],
  ]) {
    publish.mockClear();
    await lea.post(`/announces/${id}/availability`, { availability });
    expect((await site.guest.get(`/announces/${id}`)).body).toEqual({ ...before, availability });
    for (const query of ['', '?q=pilea', '?near=06000&sort=nearest', '?near=06000&radius_km=5'])
      expect(await listed(query)).toHaveLength(1 + count);
    expect((await site.guest.post('/users/announces/other', { announce_id: otherId })).body).toHaveLength(
      count,
    );
    const [, , event, { conversation }] = publish.mock.calls.find(([userId]) => userId === iris.id);
    expect([event, conversation.announce.availability]).toEqual(['conversation.updated', availability]);
  }
  publish.mockRestore();
});

describe('reviewing', () => {
  test('a post accepted late enters every list as new, and a second acceptance does not move it', async () => {
    const expectOrder = async (...ids) => {
      for (const query of [
        '',
        'q=pilea',
        `category=${PLANT.category}`,
        'near=06000&radius_km=5',
        'near=06000&sort=nearest',
        'near=06000&sort=nearest&q=pilea',
        'sort=oldest',
      ]) {
        const met = (await site.guest.pages(`/announces/accepted?size=1&${query}`))
          .flat()
          .map(({ id }) => id);
        expect([query, met]).toEqual([query, query === 'sort=oldest' ? ids.toReversed() : ids]);
      }
    };
    const late = (await review(await site.post(lea), 'rejected')).body;
    const early = (await review(await site.post(lea), 'accepted')).body;
    expect(late).not.toHaveProperty('published_at');
    await review(late, 'accepted');
    await expectOrder(late.id, early.id);

    const { body: edited } = await edit(lea, early.id, { description: 'Plus grand.' });
    const { body: again } = await review((await review(edited, 'rejected')).body, 'accepted');
    expect(again.published_at).toBe(early.published_at);
    await expectOrder(late.id, early.id);
  });

  test('the reason of a rejection follows the edited post to the queue, and ends with its acceptance', async () => {
    const { body: post } = await review(await site.post(lea), 'rejected', 'Photo floue');
    await edit(lea, post.id, { title: 'Un pilea' });
    const { body: edited } = await edit(lea, post.id, { title: 'Un beau pilea' });
    const expected = { rejection_reason: null, earlier_rejection_reason: 'Photo floue' };
    expect(edited).toMatchObject(expected);
    expect((await iris.get('/moderation/announces')).body).toMatchObject([expected]);
    expect((await lea.get('/user/export')).body.announces).toMatchObject([
      { rejection_reason: 'Photo floue', published_at: null },
    ]);

    await review(edited, 'accepted');
    const later = [await listed(), (await edit(lea, post.id, { title: 'Pilea' })).body];
    expect(later).toMatchObject([[{ id: post.id }], { status: 'pending' }]);
    expect(JSON.stringify(later)).not.toContain('floue');
  });

  test('an owner is mailed each decision once, with its reason', async () => {
    const { body: rejected } = await review(await site.post(lea), 'rejected', 'Photo <floue>');
    const { body: accepted } = await review(rejected, 'accepted');
    await review(rejected, 'rejected', 'Too late');
    const { body: again } = await review(accepted, 'accepted');
    await review(again, 'rejected', 'For sale');
    const mails = (await site.mailsTo(lea.email)).filter(({ text }) => text.includes('“Pilea”'));
    expect(mails.map(({ subject, text }) => [subject, /Reason: (.+)/.exec(text)?.[1]]).sort()).toEqual([
      ['Your post is accepted', undefined],
      ['Your post was rejected', 'Photo <floue>'],
      ['Your post was taken down', 'For sale'],
    ]);
  });

  test('a suspended member’s posts leave every list, link and the queue, and return when it is lifted', async () => {
    const id = await site.listed(lea);
    await site.listed(lea);
    await site.post(lea);
    const seen = async () => [
      (await listed()).length,
      (await listed('?q=pilea')).length,
      (await listed('?near=06000&sort=nearest')).length,
      (await iris.post('/users/announces/other', { announce_id: id })).body.length,
      (await iris.get('/moderation/announces')).body.length,
      (await site.guest.get(`/announces/${id}`)).status,
    ];
    await iris.post(`/moderation/members/${lea.id}`, { suspended: true, reason: 'Sales' });
    expect(await seen()).toEqual([0, 0, 0, 0, 0, 404]);
    await iris.post(`/moderation/members/${lea.id}`, { suspended: false });
    expect(await seen()).toEqual([2, 2, 2, 1, 1, 200]);
  });

  test('a moderator sees the longest-waiting post first, and what she accepts is listed', async () => {
    const [first, second] = [await site.post(lea), await site.post(lea)];
    expect((await iris.pages('/moderation/announces?size=1')).flat()).toMatchObject([first, second]);
    await review(first, 'accepted');
    expect(await listed()).toMatchObject([{ id: first.id, status: 'accepted' }]);
    expect((await iris.get('/moderation/announces')).body).toMatchObject([second]);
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
    await edit(lea, post.id, { title: 'A plant' });
    expect((await edit(lea, post.id, { title: 'A real plant' })).body).toMatchObject({
      status: 'pending',
      rejection_reason: null,
    });
  });
});

test('a moderator’s own post is left to her colleagues, unless she has none', async () => {
  const { id, updated_at } = await site.post(iris);
  const queue = async (moderator) =>
    (await moderator.get('/moderation/announces')).body.map((post) => post.id);
  expect(await queue(iris)).toEqual([id]);

  const zoe = await site.member('Zoe', 'moderator');
  const accept = (moderator) =>
    moderator.post(`/moderation/announces/${id}`, { status: 'accepted', updated_at });
  expect([await queue(iris), await queue(zoe)]).toEqual([[], [id]]);
  expect((await accept(iris)).body.code).toBe('own_post_review');
  expect((await accept(zoe)).body.status).toBe('accepted');
});

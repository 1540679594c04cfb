import { form } from '../../testing/client';
import { photo } from '../../testing/pictures';
import { PLANT, useTestSite } from '../../testing/test-site';

const site = useTestSite();
const titles = ({ body }) => body.map(({ title }) => title);

test('a wanted post needs no photo, is reviewed, has a list of its own, and can be answered, reported and deleted', async () => {
  const [lea, tom, iris] = [
    await site.member('Lea'),
    await site.member('Tom'),
    await site.member('Iris', 'moderator'),
  ];
  const offer = await site.listed(lea, { title: 'Pilea offert' });
  const { body: post } = await lea.post('/announces', form({ ...PLANT, kind: 'wanted' }));
  expect(post).toMatchObject({ kind: 'wanted', status: 'pending', image: null, images: [] });
  await iris.post(`/moderation/announces/${post.id}`, { status: 'accepted', updated_at: post.updated_at });

  for (const query of [
    '',
    'q=pilea',
    'near=Nice&sort=nearest',
    'near=Nice&sort=nearest&q=pilea',
    'near=Nice&radius_km=5',
  ]) {
    expect(titles(await site.guest.get(`/announces/accepted?${query}`))).toEqual(['Pilea offert']);
    expect(titles(await site.guest.get(`/announces/accepted?kind=wanted&${query}`))).toEqual(['Pilea']);
  }
  expect(titles(await site.guest.post('/users/announces/other', { announce_id: offer }))).toEqual([]);
  expect((await site.connect(tom, lea, post.id)).announce).toMatchObject({ wanted: true, image: null });
  expect((await tom.post(`/announces/${post.id}/reports`, { reason: 'Douteux' })).status).toBe(201);
  expect((await lea.get('/user/export')).body.announces).toMatchObject([
    { kind: 'offer' },
    { kind: 'wanted', images: [] },
  ]);
  expect((await lea.delete(`/announces/${post.id}`)).status).toBe(204);
  expect((await iris.get('/moderation/reports')).body[0].evidence.posts).toMatchObject([
    { title: 'Pilea', images: [] },
  ]);
});

test('a wanted post can lose its last photo, and an offer cannot, nor become a wanted post', async () => {
  const lea = await site.member('Lea');
  const removeFrom = ({ id }) => lea.send('PUT', `/announces/${id}`, form({ images: '', kind: 'wanted' }));
  expect(
    (await removeFrom(await site.post(lea, { kind: 'wanted', image: await photo() }))).body.images,
  ).toEqual([]);
  expect(await site.files('pictures')).toEqual([]);
  expect((await removeFrom(await site.post(lea))).body.code).toBe('photo_missing');
  expect((await lea.post('/announces', form({ ...PLANT, images: '' }))).status).toBe(422);
});

test('someone who offers a plant is shown who wants it nearby, the nearest first', async () => {
  const [lea, tom, zoe] = [await site.member('Lea'), await site.member('Tom'), await site.member('Zoe')];
  const wants = (owner, title, city = 'Nice', postal_code = '06000') =>
    site.listed(owner, { kind: 'wanted', title, city, postal_code });
  await site.connect(zoe, lea);
  await lea.post('/user/blocks', { member_id: zoe.id });
  await wants(tom, 'Pothos ou phalaenopsis');
  await wants(tom, 'Any orchid', 'Cannes', '06400');
  await wants(tom, 'Cymbidium');
  await wants(tom, 'Phalaenopsis', 'Lyon', '69004');
  await wants(zoe, 'Phalaenopsis');
  await wants(lea, 'Phalaenopsis');
  const { id } = await site.post(lea, { title: 'Orchidée papillon' });
  expect(titles(await lea.get(`/announces/${id}/wanted`))).toEqual(['Pothos ou phalaenopsis', 'Any orchid']);
});

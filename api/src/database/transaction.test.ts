import { privateChannel } from '@bouture/shared/contract';
import { deletePosts, lockPost, setAvailability } from '../features/announces/posting';
import { useTestSite } from '../testing/test-site';

const site = useTestSite({ MODERATION: 'auto' });

/** Léa's post, about which Tom has written, and the events that Tom gets from then on. */
async function discussedPost() {
  const [lea, tom] = [await site.member('Lea'), await site.member('Tom')];
  const { id } = await site.post(lea);
  await site.connect(tom, lea, id);
  const heard = [];
  const channel = privateChannel('conversations-channel', tom.id);
  const deliver = (frame) => heard.push(JSON.parse(JSON.parse(frame).data).conversation.announce);
  site.services.push.hub.subscribe(tom.id, { sessionId: 0, channel, deliver, end: () => undefined });
  return { id, heard };
}

test('a developer who changes a post, in any route, has it published once and its photos swept after the commit', async () => {
  const { id, heard } = await discussedPost();
  await site.write(async (tx) => {
    const post = await lockPost(tx, id);
    await setAvailability(tx, post, 'given');
    await deletePosts(tx, [post]);
    expect([heard.length, (await site.files('pictures')).length]).toEqual([0, 3]);
  });
  expect(heard).toMatchObject([{ id, deleted: true }]);
  expect(await site.files('pictures')).toEqual([]);
});

test('a member hears nothing of a deletion that was rolled back, and its photos stay', async () => {
  const { id, heard } = await discussedPost();
  const deletion = site.write(async (tx) => {
    await deletePosts(tx, [await lockPost(tx, id)]);
    throw new Error('Rolled back');
  });
  await expect(deletion).rejects.toThrow('Rolled back');
  expect(heard).toEqual([]);
  expect(await site.files('pictures')).toHaveLength(3);
});

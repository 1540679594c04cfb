import { CATEGORIES, MAX_LENGTH } from '@bouture/shared/contract';
import sharp from 'sharp';
import { findTown } from '../../src/features/places/locate';
import { demoAnnounces, demoArticles, demoConversations, demoEvents, demoMembers } from '.';

const posts = [...demoAnnounces, ...demoArticles, ...demoEvents];
const messages = demoConversations.flatMap((conversation) => conversation.messages);
const withStatus = (status: string) => demoAnnounces.filter((announce) => announce.status === status);
const longest = (texts: string[]) => Math.max(...texts.map((text) => text.length));

test('a visitor finds full lists in every category, and a moderator has posts to review', () => {
  expect(['accepted', 'pending', 'rejected'].map((status) => withStatus(status).length)).toEqual([42, 2, 1]);
  expect(new Set(withStatus('accepted').map(({ category }) => category))).toEqual(new Set(CATEGORIES));
  expect(demoArticles).toHaveLength(14);
  expect(demoEvents.filter(({ inDays }) => inDays > 0)).toHaveLength(12);
  expect(demoEvents.filter(({ inDays }) => inDays < 0)).toHaveLength(2);
  expect(new Set(posts.map(({ title }) => title)).size).toBe(posts.length);
});

test('a member could have typed every text within the limits of the forms', () => {
  const described = [...demoAnnounces, ...demoEvents];
  expect(longest(posts.map(({ title }) => title))).toBeLessThanOrEqual(MAX_LENGTH.title);
  expect(longest(described.map(({ description }) => description))).toBeLessThanOrEqual(
    MAX_LENGTH.description,
  );
  expect(longest(demoArticles.map(({ content }) => content))).toBeLessThanOrEqual(MAX_LENGTH.article);
  expect(longest(messages.map(({ content }) => content))).toBeLessThanOrEqual(MAX_LENGTH.chatMessage);
});

test('a visitor finds each plant in the town that has its postal code', () => {
  expect(demoAnnounces.map((post) => findTown(post)?.name)).toEqual(demoAnnounces.map(({ city }) => city));
});

test('a visitor meets a reserved plant, and an owner has given one', () => {
  expect(withStatus('accepted').flatMap(({ availability }) => availability ?? [])).toEqual([
    'reserved',
    'given',
  ]);
});

test('a reader is told that each post is a demonstration', () => {
  for (const post of posts) {
    expect('content' in post ? post.content : post.description).toMatch(/\n\S+ de démonstration\.$/);
  }
});

test('a visitor is asked for nothing in return for a plant', () => {
  for (const { title, description } of withStatus('accepted')) {
    expect(`${title} ${description}`).not.toMatch(/échang|\btroc|\bvend(s|re)\b|euros?\b|€/i);
  }
});

test('every plant has a known owner, who talks with one other member about it', () => {
  const keys = ['camille', 'noah', ...demoMembers.map(({ key }) => key)];
  expect(new Set(demoAnnounces.map(({ owner }) => owner))).toEqual(new Set(keys));
  expect(demoConversations).toHaveLength(3);
  for (const { announce, creator, messages } of demoConversations) {
    const owner = withStatus('accepted').find(({ title }) => title === announce)?.owner;
    expect(new Set(messages.map(({ from }) => from))).toEqual(new Set([creator, owner]));
    messages.forEach(({ replyTo = -1 }, index) => expect(replyTo).toBeLessThan(index));
  }
});

test('a visitor never sees the same picture twice, nor a broken one', async () => {
  const morePhotos = demoAnnounces.flatMap((post) => post.morePhotos ?? []);
  const pictures = [...posts, ...morePhotos, ...messages].flatMap(({ picture }) =>
    picture ? [picture()] : [],
  );
  const thumbnails = new Set<string>();
  for (const picture of pictures) {
    expect(picture).not.toMatch(/NaN|undefined/);
    const image = sharp(Buffer.from(picture));
    expect(await image.metadata()).toMatchObject({ width: 1280, height: 960 });
    thumbnails.add((await image.resize(32).raw().toBuffer()).toString('hex'));
  }
  expect(thumbnails.size).toBe(pictures.length);
});

import sharp from 'sharp';
import { hashPassword } from '../accounts/passwords';
import { createAccount } from '../accounts/queries';
import { createPost, reviewPost } from '../announces/posting';
import { createArticle } from '../articles/queries';
import { markRead, openConversation } from '../chat/conversations';
import { addMessage } from '../chat/messages';
import type { Database } from '../database/database';
import { markAsDemo } from '../database/site-values';
import { DAY, fromNow, MINUTE } from '../durations';
import { createEvent } from '../events/queries';
import { storePicture } from '../pictures/lifecycle';
import type { Audience } from '../pictures/paths';
import { createQueue } from '../pictures/queue';
import type { Services } from '../services';
import { DEMO_ACCOUNTS } from './accounts';
import { demoAnnounces, demoArticles, demoConversations, demoEvents, demoMembers } from './content';
import { atWallClock } from './wall-clock';

/** The key of each item's stored picture. */
type Pictures = Map<object, string>;
/** Ids by the content's keys. */
type Members = Map<string, number>;
type Posts = Map<string, { id: number; userId: number }>;

function lookUp<Key, Value>(map: Map<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined)
    throw new Error(`The demo content refers to ${JSON.stringify(key)}, which it lacks`);
  return value;
}

async function uploadPictures(services: Services): Promise<Pictures> {
  const pictures: Pictures = new Map();
  const queue = createQueue(3);
  const upload = (audience: Audience) => (item: { picture?: () => string }) =>
    queue(async () => {
      if (!item.picture) return;
      const png = await sharp(Buffer.from(item.picture()))
        .removeAlpha()
        .png({ compressionLevel: 0 })
        .toBuffer();
      pictures.set(item, await storePicture(services, png, audience));
    });
  await Promise.all([
    ...[...demoAnnounces, ...demoArticles, ...demoEvents].map(upload('public')),
    ...demoConversations.flatMap(({ messages }) => messages).map(upload('chat')),
  ]);
  return pictures;
}

async function addMembers(tx: Database): Promise<Members> {
  const members: Members = new Map();
  const joined = fromNow(-(Math.max(...demoAnnounces.map(({ daysAgo }) => daysAgo)) + 30) * DAY);
  const dates = { createdAt: joined, emailVerifiedAt: joined };
  for (const { key, password, ...account } of DEMO_ACCOUNTS) {
    const passwordHash = await hashPassword(password);
    members.set(key, (await createAccount(tx, { ...account, ...dates, passwordHash })).id);
  }
  for (const { key, name, email } of demoMembers) {
    members.set(key, (await createAccount(tx, { name, email, ...dates })).id);
  }
  return members;
}

async function addPosts(tx: Database, members: Members, pictures: Pictures): Promise<Posts> {
  const posts: Posts = new Map();
  for (const [index, post] of demoAnnounces.entries()) {
    const created = await createPost(tx, post, {
      userId: lookUp(members, post.owner),
      picture: lookUp(pictures, post),
      status: post.status,
      // Posts of the same day keep the content's order.
      createdAt: fromNow(-post.daysAgo * DAY - (index + 1) * MINUTE),
    });
    if (post.rejectionReason) {
      await reviewPost(tx, created, {
        status: 'rejected',
        reason: post.rejectionReason,
        updated_at: created.updatedAt.toISOString(),
      });
    }
    posts.set(post.title, created);
  }
  return posts;
}

async function addArticlesAndEvents(tx: Database, pictures: Pictures): Promise<void> {
  for (const article of demoArticles) {
    await createArticle(tx, {
      ...article,
      picture: pictures.get(article),
      createdAt: fromNow(-article.daysAgo * DAY),
    });
  }
  for (const event of demoEvents) {
    await createEvent(tx, {
      title: event.title,
      description: event.description,
      picture: lookUp(pictures, event),
      eventDate: atWallClock(event.time_zone, event.inDays, event.time),
      timeZone: event.time_zone,
      location: event.location,
      organizedBy: event.organized_by,
      organizerEmail: event.organizer_email,
    });
  }
}

async function addConversations(
  tx: Database,
  members: Members,
  posts: Posts,
  pictures: Pictures,
): Promise<void> {
  for (const { announce, creator, messages } of demoConversations) {
    const post = lookUp(posts, announce);
    const { id: conversationId } = await openConversation(tx, {
      announceId: post.id,
      creatorId: lookUp(members, creator),
      receiverId: post.userId,
      createdAt: fromNow(-(messages[0]?.minutesAgo ?? 0) * MINUTE),
    });
    const ids: number[] = [];
    for (const message of messages) {
      const senderId = lookUp(members, message.from);
      await markRead(tx, conversationId, senderId);
      const { id } = await addMessage(tx, {
        conversationId,
        senderId,
        content: message.content,
        picture: pictures.get(message),
        replyToId: message.replyTo === undefined ? undefined : ids[message.replyTo],
        createdAt: fromNow(-message.minutesAgo * MINUTE),
      });
      ids.push(id);
    }
  }
}

/** One transaction writes every row and the demo mark, so a kill leaves only loose pictures, which are swept. */
export async function seedDemo(services: Services): Promise<void> {
  const pictures = await uploadPictures(services);
  await services.db.transaction(async (tx) => {
    const members = await addMembers(tx);
    const posts = await addPosts(tx, members, pictures);
    await addArticlesAndEvents(tx, pictures);
    await addConversations(tx, members, posts, pictures);
    await markAsDemo(tx);
  });
}

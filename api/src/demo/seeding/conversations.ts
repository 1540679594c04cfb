import { eq } from 'drizzle-orm';
import { blockMember } from '../../chat/blocks';
import { markRead, openConversation } from '../../chat/conversations';
import { addMessage } from '../../chat/messages';
import type { Database } from '../../database/database';
import { announces, conversations } from '../../database/schema';
import { fromNow, MINUTE } from '../../durations';
import { demoBlocks, demoConversations } from '../content/conversations';
import { lookUp, type Members, type Pictures, type Posts } from './look-up';

export async function addConversations(
  tx: Database,
  members: Members,
  posts: Posts,
  pictures: Pictures,
): Promise<void> {
  for (const { announce, creator, reserved, messages } of demoConversations) {
    const post = lookUp(posts, announce);
    const { id: conversationId } = await openConversation(tx, {
      announceId: post.id,
      creatorId: lookUp(members, creator),
      receiverId: post.userId,
      createdAt: fromNow(-(messages[0]?.minutesAgo ?? 0) * MINUTE),
    });
    if (reserved)
      await tx.update(announces).set({ availability: 'reserved' }).where(eq(announces.id, post.id));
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
  for (const { blocker, blocked } of demoBlocks) {
    await blockMember(tx, lookUp(members, blocker), lookUp(members, blocked));
  }
  // These messages are old already: starting the demo would mail about each of them.
  await tx.update(conversations).set({ creatorRemindAt: null, receiverRemindAt: null });
}

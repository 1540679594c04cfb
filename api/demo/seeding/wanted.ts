import { saveAlert } from '../../src/features/alerts/queries';
import { createPost, setAvailability } from '../../src/features/announces/posting';
import { announces, publications } from '../../src/features/announces/tables';
import { markRead, openConversation } from '../../src/features/chat/conversations';
import { addMessage } from '../../src/features/chat/messages';
import { thank } from '../../src/features/trust/adoptions';
import { outcomeMails } from '../../src/features/trust/tables';
import type { Write } from '../../src/services';
import { DAY, fromNow } from '../../src/system/durations';
import { typeset } from '../content/typography';
import { demoAlerts, demoWanted } from '../content/wanted';
import { lookUp, type Members } from './look-up';

export async function addWantedAndAlerts(tx: Write, members: Members): Promise<void> {
  for (const { owner, daysAgo, answer, ...wanted } of demoWanted) {
    const userId = lookUp(members, owner);
    const post = await createPost(tx, wanted, {
      userId,
      picture: null,
      status: 'accepted',
      createdAt: fromNow(-daysAgo * DAY),
    });
    if (!answer) continue;
    const [senderId, createdAt] = [lookUp(members, answer.from), fromNow((1 - daysAgo) * DAY)];
    const { id: conversationId } = await openConversation(tx, {
      announceId: post.id,
      creatorId: senderId,
      receiverId: userId,
      createdAt,
    });
    await addMessage(tx, { conversationId, senderId, content: typeset(answer.content), createdAt });
    await markRead(tx, conversationId, userId);
    await tx.insert(outcomeMails).values({ conversationId });
    await setAvailability(tx, post, 'given', { partnerId: senderId });
    for (const party of [userId, senderId]) await thank(tx, conversationId, party);
  }
  for (const { member, ...search } of demoAlerts) await saveAlert(tx, lookUp(members, member), search);
  // The demo's posts are old already: starting it would mail about them.
  await tx.delete(publications);
  await tx.update(announces).set({ confirmedAt: new Date() });
}

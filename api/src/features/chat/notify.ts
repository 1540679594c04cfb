import { conversationPath } from '@bouture/shared/contract';
import { sql } from 'drizzle-orm';
import { translated } from '../../http/language';
import type { Write } from '../../services';
import { sideOf, type ConversationRow } from './sides';
import { conversations } from './tables';

/** A member who has the conversation open reads the message meanwhile, and gets no notification. */
const TIME_TO_READ_MILLISECONDS = 3000;

/** It quotes no message, since a locked screen shows it. */
export function notifyOfMessage(
  { services, afterCommit }: Write,
  conversation: ConversationRow,
  readerId: number,
): void {
  const { id, announceSnapshot: plant } = conversation;
  const notice = {
    text: translated(
      `Nouveau message à propos de «\u00a0${plant.title}\u00a0»`,
      `New message about “${plant.title}”`,
    ),
    path: conversationPath(id),
  };
  const unread = conversations[sideOf(conversation, readerId).unread];
  const isUnread = sql`exists (select from ${conversations} where ${conversations.id} = ${id} and ${unread} > 0)`;
  afterCommit(() =>
    services.notifier.notify(readerId, notice, { after: TIME_TO_READ_MILLISECONDS, condition: isUnread }),
  );
}

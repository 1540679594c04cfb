import type { Message } from '@bouture/shared/contract';
import { and, asc, desc, eq, getTableColumns, gt, lt, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { only, type Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { ApiError } from '../../http/api-error';
import { id } from '../../http/fields';
import { decodeCursor, encodeCursor, type Page, type PageRequest } from '../../http/paging';
import type { Write } from '../../services';
import { keepPicture } from '../../services/pictures/lifecycle';
import { signedPicturePath } from '../../services/pictures/paths';
import { MINUTE } from '../../system/durations';
import { lockConversation } from './conversations';
import { checkMayWrite } from './may-write';
import { notifyOfMessage } from './notify';
import { UNKNOWN_REPLY } from './problems';
import { publishMessage } from './publish';
import { sideOf, SIDES, type Side } from './sides';
import { conversations, messages } from './tables';

type Stored = typeof messages.$inferSelect;
export type MessageRow = Stored & { quoted: Stored | null };

const REMIND_AFTER = 10 * MINUTE;

const quoted = alias(messages, 'quoted');
const typeOf = ({ picture, pictureRemoved }: Stored): Message['message_type'] =>
  picture || pictureRemoved ? 'image' : 'text';

export function presentMessage(
  secret: string,
  row: MessageRow,
  viewerId: number | null,
  picturePeriod?: number,
): Message {
  return {
    id: row.id,
    conversation_id: row.conversationId,
    sender_id: row.senderId,
    content: row.content,
    message_type: typeOf(row),
    image_url: row.picture && signedPicturePath(secret, row.picture, picturePeriod),
    reply_message: row.quoted && {
      id: row.quoted.id,
      sender_id: row.quoted.senderId,
      content: row.quoted.content,
      message_type: typeOf(row.quoted),
    },
    idempotency_key: row.senderId === viewerId ? row.idempotencyKey : null,
    created_at: row.createdAt.toISOString(),
  };
}

function select(db: Database, where: SQL | undefined, order: SQL, limit: number): Promise<MessageRow[]> {
  return db
    .select({ ...getTableColumns(messages), quoted: getTableColumns(quoted) })
    .from(messages)
    .leftJoin(quoted, eq(quoted.id, messages.replyToId))
    .where(where)
    .orderBy(order)
    .limit(limit);
}

/** The caller checks the right to read it. */
export async function findMessage(db: Database, messageId: number): Promise<MessageRow | undefined> {
  const [row] = await select(db, eq(messages.id, messageId), asc(messages.id), 1);
  return row;
}

/** Pages go back in time from the newest, or forwards from `after`. Each reads from oldest to newest. */
export async function listMessages(
  db: Database,
  conversationId: number,
  { size, cursor, after }: PageRequest & { after?: number | undefined },
): Promise<Page<MessageRow>> {
  const forwards = after !== undefined;
  const older = cursor === undefined ? undefined : lt(messages.id, decodeCursor(cursor, id));
  const inChat = eq(messages.conversationId, conversationId);
  const rows = forwards
    ? await select(db, and(inChat, gt(messages.id, after)), asc(messages.id), size + 1)
    : await select(db, and(inChat, older), desc(messages.id), size + 1);
  const items = rows.slice(0, size);
  const last = rows.length > size ? items.at(-1) : undefined;
  return forwards
    ? { items, next: last && { after: String(last.id) } }
    : { items: items.toReversed(), next: last && { cursor: encodeCursor(last.id) } };
}

type Written = Omit<Stored, 'id' | 'pictureRemoved' | 'reportedPicture'>;
type Draft = Pick<Written, 'conversationId' | 'senderId' | 'content'> & Partial<Written>;

const insertMessage = prepared(
  (
    db,
    { conversationId, senderId, content, picture, replyToId, idempotencyKey, createdAt }: Given<Written>,
  ) =>
    db
      .insert(messages)
      .values({ conversationId, senderId, content, picture, replyToId, idempotencyKey, createdAt })
      .returning(),
);

interface Arrival {
  id: number;
  messageId: number;
  sentAt: Date;
  unread: number;
  remindAt: Date | null;
}

function prepareArrival({ unread, remindAt }: Side): (db: Database, arrival: Arrival) => Promise<unknown> {
  return prepared((db, given: Given<Arrival>) =>
    db
      .update(conversations)
      .set({
        lastMessageId: given.messageId,
        activeAt: given.sentAt,
        [unread]: given.unread,
        [remindAt]: given.remindAt,
      })
      .where(eq(conversations.id, given.id)),
  );
}

/** By the reader's side. */
const NOTE_ARRIVAL = { creatorId: prepareArrival(SIDES.creator), receiverId: prepareArrival(SIDES.receiver) };

export async function addMessage(tx: Write, draft: Draft): Promise<MessageRow> {
  const { conversationId, senderId, picture = null, replyToId = null, idempotencyKey = null } = draft;
  // Locked before the id is taken, so ids commit in order and `after` never skips a message.
  const conversation = await lockConversation(tx, conversationId, senderId);
  const readerId = conversation[sideOf(conversation, senderId).other];
  await checkMayWrite(tx, senderId, readerId);
  const [original = null] = replyToId
    ? await tx
        .select()
        .from(messages)
        .where(and(eq(messages.id, replyToId), eq(messages.conversationId, conversationId)))
    : [];
  if (replyToId && !original) throw new ApiError(UNKNOWN_REPLY, { field: 'reply_message_id' });

  const createdAt = draft.createdAt ?? new Date();
  const message = only(await insertMessage(tx, { ...draft, picture, replyToId, idempotencyKey, createdAt }));
  const { self, unread, remindAt, reminded } = sideOf(conversation, readerId);
  const newReminder = conversation[reminded] ? null : new Date(createdAt.getTime() + REMIND_AFTER);
  await NOTE_ARRIVAL[self](tx, {
    id: conversationId,
    messageId: message.id,
    sentAt: createdAt,
    unread: conversation[unread] + 1,
    remindAt: conversation[remindAt] ?? newReminder,
  });
  await keepPicture(tx, message.picture);
  const row = { ...message, quoted: original };
  publishMessage(tx, presentMessage(tx.services.secrets.pictures, row, senderId));
  notifyOfMessage(tx, conversation, readerId);
  return row;
}

import type { Conversation } from '@bouture/shared/contract';
import { and, eq, getTableColumns, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Database } from '../database/database';
import { announces, conversations, messages, users } from '../database/schema';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { picturePath } from '../pictures/paths';
import { involves, type ConversationRow } from './conversations';

type Party = Pick<typeof users.$inferSelect, 'id' | 'name' | 'deletedAt'>;

interface Row extends ConversationRow {
  creator: Party;
  receiver: Party;
  current: Pick<typeof announces.$inferSelect, 'picture' | 'status'> | null;
  lastMessage: string | null;
}

const creator = alias(users, 'creator');
const receiver = alias(users, 'receiver');
const MOST_RECENT: Order<Row> = {
  by: [conversations.activeAt, conversations.id],
  direction: 'desc',
  keyOf: (row) => row.activeAt,
};

function select(db: Database, where: SQL | undefined, slice?: Slice): Promise<Row[]> {
  const query = db
    .select({
      ...getTableColumns(conversations),
      creator: { id: creator.id, name: creator.name, deletedAt: creator.deletedAt },
      receiver: { id: receiver.id, name: receiver.name, deletedAt: receiver.deletedAt },
      current: { picture: announces.picture, status: announces.status },
      lastMessage: messages.content,
    })
    .from(conversations)
    .innerJoin(creator, eq(creator.id, conversations.creatorId))
    .innerJoin(receiver, eq(receiver.id, conversations.receiverId))
    .leftJoin(announces, eq(announces.id, conversations.announceId))
    .leftJoin(messages, eq(messages.id, conversations.lastMessageId))
    .where(and(where, slice?.where));
  return slice ? query.orderBy(...slice.orderBy).limit(slice.limit) : query;
}

const presentParty = ({ id, name, deletedAt }: Party): Conversation['creator'] => ({
  id,
  name,
  deleted: deletedAt !== null,
});

/** Shows the post as it was last public, so an edit that awaits review does not leak through a chat. */
function present(row: Row, viewerId: number): Conversation {
  const { picture, ...snapshot } = row.announceSnapshot;
  const isPictured = row.current?.picture === picture && row.current.status !== 'rejected';
  return {
    id: row.id,
    announce: {
      ...snapshot,
      id: row.announceId,
      image: isPictured ? picturePath(picture) : null,
      deleted: !row.current,
    },
    creator: presentParty(row.creator),
    receiver: presentParty(row.receiver),
    last_message: row.lastMessage,
    last_sent_at: row.lastMessage === null ? null : row.activeAt.toISOString(),
    unread_count: viewerId === row.creatorId ? row.creatorUnread : row.receiverUnread,
    created_at: row.createdAt.toISOString(),
  };
}

export function listConversations(
  db: Database,
  viewerId: number,
  page: PageRequest,
): Promise<Page<Conversation>> {
  const read = (slice: Slice): Promise<Row[]> => select(db, involves(viewerId), slice);
  return readPage(MOST_RECENT, page, read, (row) => present(row, viewerId));
}

export async function findConversation(
  db: Database,
  id: number,
  viewerId: number,
): Promise<Conversation | undefined> {
  const [row] = await select(db, and(eq(conversations.id, id), involves(viewerId)));
  return row && present(row, viewerId);
}

export interface View {
  viewerId: number;
  conversation: Conversation;
}

/** Each matching conversation twice: as each of its parties sees it. */
export async function viewsOf(db: Database, where: SQL): Promise<View[]> {
  return (await select(db, where)).flatMap((row) =>
    [row.creatorId, row.receiverId].map((viewerId) => ({ viewerId, conversation: present(row, viewerId) })),
  );
}

import type { Conversation, ReportedConversation } from '@bouture/shared/contract';
import { and, eq, getTableColumns, isNotNull, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { prepared, type Given } from '../../database/prepared';
import { readPage, type Order, type Page, type PageClauses, type PageRequest } from '../../http/paging';
import { hiddenPhotoPath, picturePath } from '../../services/pictures/paths';
import { isPublic } from '../announces/listed';
import { announces } from '../announces/tables';
import { involves, sideOf, type ConversationRow } from './sides';
import { blocks, conversations, messages } from './tables';

type Party = Pick<typeof users.$inferSelect, 'id' | 'name' | 'deletedAt' | 'suspendedAt'>;

interface Row extends ConversationRow {
  creator: Party;
  receiver: Party;
  current: Pick<
    typeof announces.$inferSelect,
    'kind' | 'picture' | 'photoSecret' | 'status' | 'availability'
  > | null;
  creatorBlocks: boolean;
  receiverBlocks: boolean;
  lastMessage: string | null;
}

const creator = alias(users, 'creator');
const receiver = alias(users, 'receiver');
const byCreator = alias(blocks, 'by_creator');
const byReceiver = alias(blocks, 'by_receiver');
const MOST_RECENT: Order<Row> = {
  by: [conversations.activeAt, conversations.id],
  direction: 'desc',
  keyOf: (row) => row.activeAt,
};

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Drizzle infers the rows from it
function select(db: Database, where: SQL | undefined) {
  return db
    .select({
      ...getTableColumns(conversations),
      creator: {
        id: creator.id,
        name: creator.name,
        deletedAt: creator.deletedAt,
        suspendedAt: creator.suspendedAt,
      },
      receiver: {
        id: receiver.id,
        name: receiver.name,
        deletedAt: receiver.deletedAt,
        suspendedAt: receiver.suspendedAt,
      },
      current: {
        kind: announces.kind,
        picture: announces.picture,
        photoSecret: announces.photoSecret,
        status: announces.status,
        availability: announces.availability,
      },
      creatorBlocks: isNotNull(byCreator.blockerId).mapWith(Boolean),
      receiverBlocks: isNotNull(byReceiver.blockerId).mapWith(Boolean),
      lastMessage: messages.content,
    })
    .from(conversations)
    .innerJoin(creator, eq(creator.id, conversations.creatorId))
    .innerJoin(receiver, eq(receiver.id, conversations.receiverId))
    .leftJoin(announces, eq(announces.id, conversations.announceId))
    .leftJoin(messages, eq(messages.id, conversations.lastMessageId))
    .leftJoin(byCreator, and(eq(byCreator.blockerId, creator.id), eq(byCreator.blockedId, receiver.id)))
    .leftJoin(byReceiver, and(eq(byReceiver.blockerId, receiver.id), eq(byReceiver.blockedId, creator.id)))
    .where(where);
}

const selectById = prepared((db, { id }: Given<{ id: number }>) => select(db, eq(conversations.id, id)));

const presentParty = ({ id, name, deletedAt }: Party): Conversation['creator'] => ({
  id,
  name: deletedAt ? '' : name,
  deleted: deletedAt !== null,
});

/** What parties and moderators both read. */
type Outline = Omit<ReportedConversation, 'reports'>;

/** Shows the post as it was last public, so an edit that awaits review does not leak through a chat. */
function outline(row: Row, seesHiddenPhotos: boolean): Outline {
  const { picture, ...snapshot } = row.announceSnapshot;
  const isShown =
    row.current !== null && isPublic({ ...row.current, ownerSuspendedAt: row.receiver.suspendedAt });
  let image: string | null = null;
  if (picture !== null && row.current?.picture === picture) {
    if (isShown) image = picturePath(picture);
    else if (seesHiddenPhotos) image = hiddenPhotoPath(row.current.photoSecret, picture);
  }
  return {
    id: row.id,
    announce: {
      ...snapshot,
      id: row.announceId,
      image,
      wanted: row.current?.kind === 'wanted' ? true : undefined,
      availability: row.current?.availability ?? 'available',
      hidden: row.current !== null && !isShown,
      deleted: !row.current,
    },
    creator: presentParty(row.creator),
    receiver: presentParty(row.receiver),
    created_at: row.createdAt.toISOString(),
  };
}

function present(row: Row, viewerId: number): Conversation {
  return {
    ...outline(row, viewerId === row.receiverId),
    last_message: row.lastMessage,
    last_sent_at: row.lastMessage === null ? null : row.activeAt.toISOString(),
    unread_count: row[sideOf(row, viewerId).unread],
    blocked: viewerId === row.creatorId ? row.creatorBlocks : row.receiverBlocks,
  };
}

export function listConversations(
  db: Database,
  viewerId: number,
  page: PageRequest,
): Promise<Page<Conversation>> {
  const read = ({ where, orderBy, limit }: PageClauses): Promise<Row[]> =>
    select(db, and(involves(viewerId), where))
      .orderBy(...orderBy)
      .limit(limit);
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

/** For a moderator. The route checks the right to read it. */
export async function findOutline(db: Database, id: number): Promise<Outline | undefined> {
  const [row] = await selectById(db, { id });
  return row && outline(row, true);
}

export interface View {
  viewerId: number;
  conversation: Conversation;
}

/** The conversation of that id, or each that matches, twice: as each of its parties sees it. */
export async function viewsOf(db: Database, which: number | SQL): Promise<View[]> {
  const rows = await (typeof which === 'number' ? selectById(db, { id: which }) : select(db, which));
  return rows.flatMap((row) =>
    [row.creatorId, row.receiverId].map((viewerId) => ({ viewerId, conversation: present(row, viewerId) })),
  );
}

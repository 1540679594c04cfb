import { conversationPath, type Adoption, type Suitor } from '@bouture/shared/contract';
import { and, eq, inArray, isNotNull, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { users } from '../../auth/tables';
import type { Database } from '../../database/database';
import { ApiError, found } from '../../http/api-error';
import type { Write } from '../../services';
import type { announces } from '../announces/tables';
import { neitherBlocks } from '../chat/blocks';
import { lockConversation } from '../chat/conversations';
import { checkMayWrite } from '../chat/may-write';
import { publishConversations } from '../chat/publish';
import { conversations } from '../chat/tables';
import { adoptedMail, goneMail } from './mails';
import { NOT_A_SUITOR } from './problems';
import { adoptions, outcomeMails } from './tables';

type Post = typeof announces.$inferSelect;
type Row = typeof adoptions.$inferSelect;

/** Those who wrote about the post, and can still be reached. */
export function suitorsOf(
  db: Database,
  post: Pick<Post, 'id' | 'userId'>,
): Promise<(Suitor & { conversationId: number; wantsMail: boolean })[]> {
  return db
    .select({
      id: users.id,
      name: users.name,
      adopted: isNotNull(adoptions.conversationId).mapWith(Boolean),
      conversationId: conversations.id,
      wantsMail: users.unreadMail,
    })
    .from(conversations)
    .innerJoin(users, eq(users.id, conversations.creatorId))
    .leftJoin(adoptions, eq(adoptions.conversationId, conversations.id))
    .where(
      and(
        eq(conversations.announceId, post.id),
        isNull(users.deletedAt),
        isNull(users.suspendedAt),
        neitherBlocks(post.userId, users.id),
      ),
    )
    .orderBy(conversations.id);
}

/** A slip can be taken back, until either party has thanked the other. */
async function forgetUnthanked(tx: Database, postId: number, which?: SQL): Promise<void> {
  const about = tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.announceId, postId));
  const isUnthanked = sql`coalesce(${adoptions.giverThankedAt}, ${adoptions.adopterThankedAt}) is null`;
  await tx.delete(adoptions).where(and(inArray(adoptions.conversationId, about), isUnthanked, which));
}

/** For a locked post, with its new availability. */
export async function followAvailability(
  tx: Write,
  post: Post,
  partnerId: number | undefined,
): Promise<void> {
  if (post.availability !== 'given') return forgetUnthanked(tx, post.id);
  if (partnerId === undefined) return;
  const suitors = await suitorsOf(tx, post);
  const partner = suitors.find(({ id }) => id === partnerId);
  if (!partner) throw new ApiError(NOT_A_SUITOR, { field: 'adopter_id' });
  const { conversationId } = partner;
  await forgetUnthanked(tx, post.id, ne(adoptions.conversationId, conversationId));
  const [giverId, adopterId] = post.kind === 'offer' ? [post.userId, partnerId] : [partnerId, post.userId];
  await tx.insert(adoptions).values({ conversationId, giverId, adopterId }).onConflictDoNothing();

  const { mailer, siteUrl } = tx.services;
  // The title as it was last public, since an edit may await review.
  const [{ snapshot } = { snapshot: post }] = await tx
    .select({ snapshot: conversations.announceSnapshot })
    .from(conversations)
    .where(eq(conversations.id, conversationId));
  const about = { kind: post.kind, title: snapshot.title };
  for (const suitor of suitors) {
    const first = await tx
      .insert(outcomeMails)
      .values({ conversationId: suitor.conversationId })
      .onConflictDoNothing()
      .returning();
    if (first.length === 0 || !suitor.wantsMail) continue;
    const letter =
      suitor === partner
        ? adoptedMail(about, siteUrl() + conversationPath(conversationId))
        : goneMail(about, siteUrl());
    await mailer.queue(tx, suitor.id, letter);
  }
}

export function present({ giverId, giverThankedAt, adopterThankedAt }: Row, viewerId: number): Adoption {
  const isGiver = viewerId === giverId;
  const [received, sent] = isGiver ? [giverThankedAt, adopterThankedAt] : [adopterThankedAt, giverThankedAt];
  return {
    role: isGiver ? 'giver' : 'adopter',
    thanks_sent: sent !== null,
    thanks_received: received !== null,
  };
}

export async function findAdoption(db: Database, conversationId: number): Promise<Row | undefined> {
  const [row] = await db.select().from(adoptions).where(eq(adoptions.conversationId, conversationId));
  return row;
}

/** Thanking again changes nothing. */
export async function thank(tx: Write, conversationId: number, senderId: number): Promise<Adoption> {
  await lockConversation(tx, conversationId, senderId);
  const { giverId, adopterId } = found(await findAdoption(tx, conversationId));
  const [readerId, column] =
    senderId === giverId
      ? ([adopterId, 'adopterThankedAt'] as const)
      : ([giverId, 'giverThankedAt'] as const);
  await checkMayWrite(tx, senderId, readerId);
  const [row] = await tx
    .update(adoptions)
    .set({ [column]: sql`coalesce(${adoptions[column]}, now())` })
    .where(eq(adoptions.conversationId, conversationId))
    .returning();
  publishConversations(tx, [conversationId]);
  return present(found(row), senderId);
}

import { eq, inArray } from 'drizzle-orm';
import { IS_ACTIVE_MODERATOR } from '../../auth/moderators';
import { users } from '../../auth/tables';
import type { Write } from '../../services';
import type { Rereading } from '../../services/feature';
import { derivedFrom } from './derived';
import { fieldsOf } from './fields';
import { bannedPostsMail } from './mails';
import { announces } from './tables';

/** Nothing is taken down on a name alone, so the moderators are told of what was published before its plant was banned. */
async function reread(tx: Write, ids: number[]): Promise<void> {
  const flagged = [];
  for (const post of await tx.select().from(announces).where(inArray(announces.id, ids))) {
    const derived = derivedFrom({ ...fieldsOf(post), kind: post.kind, plant_choice: post.plantChoice });
    await tx.update(announces).set(derived).where(eq(announces.id, post.id));
    if (post.status === 'accepted' && derived.bannedPlant && !post.bannedPlant) flagged.push(post);
  }
  if (flagged.length === 0) return;
  const { mailer, siteUrl } = tx.services;
  for (const { id } of await tx.select({ id: users.id }).from(users).where(IS_ACTIVE_MODERATOR))
    await mailer.queue(tx, id, bannedPostsMail(flagged, siteUrl()));
}

export const postsRereading: Rereading = { table: announces, reread };

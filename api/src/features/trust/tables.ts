import { index, integer, pgTable } from 'drizzle-orm/pg-core';
import { party } from '../../auth/tables';
import { instant, now } from '../../database/columns';
import { conversations } from '../chat/tables';

/** A plant has passed between the two parties of a conversation. On a wanted post, its owner is the adopter. */
export const adoptions = pgTable(
  'adoptions',
  {
    conversationId: integer()
      .primaryKey()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    giverId: party(),
    adopterId: party(),
    /** When the adopter thanked the giver. */
    giverThankedAt: instant(),
    adopterThankedAt: instant(),
    createdAt: now(),
  },
  (table) => [index().on(table.giverId), index().on(table.adopterId)],
);

/** The conversations whose creator has been mailed the post's outcome, which is said once. */
export const outcomeMails = pgTable('outcome_mails', {
  conversationId: integer()
    .primaryKey()
    .references(() => conversations.id, { onDelete: 'cascade' }),
});

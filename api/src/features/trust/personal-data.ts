import { adoptionSchema } from '@bouture/shared/contract/schemas';
import { and, eq, getTableColumns, gt, or } from 'drizzle-orm';
import { z } from 'zod';
import { translated } from '../../http/language';
import { eachRow, exportedTime, exportSection, type PersonalData } from '../accounts/personal-data';
import { conversations } from '../chat/tables';
import { present } from './adoptions';
import { adoptions } from './tables';

const WORDS = {
  giver: translated('Plante donnée', 'Plant given'),
  adopter: translated('Plante adoptée', 'Plant adopted'),
  thanks_sent: translated('merci envoyé', 'thanks sent'),
  thanks_received: translated('merci reçu', 'thanks received'),
};

const adoptionsSection = exportSection({
  key: 'adoptions',
  title: translated('Adoptions', 'Adoptions'),
  schema: adoptionSchema.extend({ conversation_id: z.int(), title: z.string(), created_at: exportedTime }),
  read: (db, { id: userId }) =>
    eachRow(
      (after) =>
        db
          .select({
            ...getTableColumns(adoptions),
            id: conversations.id,
            plant: conversations.announceSnapshot,
          })
          .from(adoptions)
          .innerJoin(conversations, eq(conversations.id, adoptions.conversationId))
          .where(
            and(
              or(eq(adoptions.giverId, userId), eq(adoptions.adopterId, userId)),
              gt(conversations.id, after),
            ),
          )
          .orderBy(conversations.id),
      (row) => ({
        ...present(row, userId),
        conversation_id: row.id,
        title: row.plant.title,
        created_at: row.createdAt,
      }),
    ),
  show(adoption, { language, tag, when }) {
    const thanks = (['thanks_sent', 'thanks_received'] as const).filter((name) => adoption[name]);
    return [
      tag(
        'p',
        adoption.title,
        when(adoption),
        ...[adoption.role, ...thanks].map((name) => WORDS[name][language]),
      ),
    ];
  },
});

export const trustPersonalData: PersonalData = {
  tables: {
    adoptions: {
      export: { as: 'adoptions' },
      deletion: { kept: 'They count for the other party too, and go with their conversation.' },
    },
  },
  sections: [adoptionsSection],
};

import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { edition, id, now, tsvector } from '../../database/columns';

export const articleCategories = pgTable('article_categories', {
  id: id(),
  name: text().notNull(),
  /** The same for names that differ only by case, accents, apostrophes, spacing or language. */
  key: text()
    .notNull()
    .generatedAlwaysAs(sql`category_key(name)`)
    .unique(),
});

export const articles = pgTable(
  'articles',
  {
    id: id(),
    categoryId: integer()
      .notNull()
      .references(() => articleCategories.id),
    title: text().notNull(),
    content: text().notNull(),
    picture: text(),
    search: tsvector().notNull(),
    edition: edition(),
    createdAt: now(),
    updatedAt: now(),
  },
  (table) => [
    index().on(table.createdAt, table.id),
    index().using('gin', table.search),
    index().on(table.picture),
  ],
);

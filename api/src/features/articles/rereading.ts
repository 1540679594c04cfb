import { eq, inArray } from 'drizzle-orm';
import type { Database } from '../../database/database';
import type { Rereading } from '../../services/feature';
import { plantsOfWriting, searchColumns, type SearchColumns } from '../../services/search/terms';
import { articleCategories, articles } from './tables';

export function searchColumnsOf(
  { title, content }: Record<'title' | 'content', string>,
  category: string,
): SearchColumns {
  return searchColumns({
    texts: [title, content, category],
    plants: plantsOfWriting(title, content),
    category,
  });
}

async function reread(tx: Database, ids: number[]): Promise<void> {
  const rows = await tx
    .select({
      id: articles.id,
      title: articles.title,
      content: articles.content,
      category: articleCategories.name,
    })
    .from(articles)
    .innerJoin(articleCategories, eq(articleCategories.id, articles.categoryId))
    .where(inArray(articles.id, ids));
  for (const row of rows)
    await tx.update(articles).set(searchColumnsOf(row, row.category)).where(eq(articles.id, row.id));
}

export const articlesRereading: Rereading = { table: articles, reread };

import type { ArticleCategory } from '@bouture/shared/contract';
import { count, eq, sql, type SQL } from 'drizzle-orm';
import { isUniqueViolation, only, type Database } from '../../database/database';
import { ApiError, found } from '../../http/api-error';
import { nextVersion } from '../../services/editing/version';
import { CATEGORY_IN_USE, CATEGORY_TAKEN } from './problems';
import { searchColumnsOf } from './rereading';
import { articleCategories, articles } from './tables';

type Category = Pick<ArticleCategory, 'id' | 'name'>;

const columns = { id: articleCategories.id, name: articleCategories.name };

/** A plant category is stored under the name that browsers translate, however it was typed. */
const stored = (typed: string): SQL => sql`category_name(${typed})`;

function refuseTakenName(error: unknown): never {
  throw isUniqueViolation(error) ? new ApiError(CATEGORY_TAKEN, { field: 'name' }) : error;
}

async function lockCategory(tx: Database, id: number): Promise<{ name: string }> {
  const [row] = await tx.select().from(articleCategories).where(eq(articleCategories.id, id)).for('update');
  return found(row);
}

/** The category that the name means, which is created if it is new. Nobody renames or deletes it until the commit. */
export async function lockCategoryNamed(tx: Database, name: string): Promise<Category> {
  const rows = await tx
    .insert(articleCategories)
    .values({ name: stored(name) })
    .onConflictDoUpdate({ target: articleCategories.key, set: { name: sql`${articleCategories.name}` } })
    .returning(columns);
  return only(rows);
}

export function listCategories(db: Database): Promise<ArticleCategory[]> {
  return db
    .select({ ...columns, articles_count: count(articles.id) })
    .from(articleCategories)
    .leftJoin(articles, eq(articles.categoryId, articleCategories.id))
    .groupBy(articleCategories.id)
    .orderBy(articleCategories.id);
}

export async function createCategory(db: Database, name: string): Promise<ArticleCategory> {
  const rows = await db
    .insert(articleCategories)
    .values({ name: stored(name) })
    .returning(columns)
    .catch(refuseTakenName);
  return { ...only(rows), articles_count: 0 };
}

/** Its articles get a new version, or an editor that is still open would bring the old name back. */
export async function renameCategory(tx: Database, id: number, typed: string): Promise<ArticleCategory> {
  await lockCategory(tx, id);
  const rows = await tx
    .update(articleCategories)
    .set({ name: stored(typed) })
    .where(eq(articleCategories.id, id))
    .returning(columns)
    .catch(refuseTakenName);
  const { name } = only(rows);
  const filed = await tx.select().from(articles).where(eq(articles.categoryId, id)).for('update');
  for (const article of filed) {
    await tx
      .update(articles)
      .set({
        ...searchColumnsOf(article, name),
        updatedAt: nextVersion(article.updatedAt),
      })
      .where(eq(articles.id, article.id));
  }
  return { id, name, articles_count: filed.length };
}

export async function deleteCategory(tx: Database, id: number): Promise<void> {
  await lockCategory(tx, id);
  if ((await tx.$count(articles, eq(articles.categoryId, id))) > 0) throw new ApiError(CATEGORY_IN_USE);
  await tx.delete(articleCategories).where(eq(articleCategories.id, id));
}

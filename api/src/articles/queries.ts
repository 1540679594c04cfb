import type { Article } from '@bouture/shared/contract';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { only, type Database } from '../database/database';
import { articleCategories, articles } from '../database/schema';
import { revise, type Revision } from '../editing/revision';
import { found } from '../http/api-error';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { keepPicture, releasePicture } from '../pictures/lifecycle';
import { picturePath } from '../pictures/paths';
import { matches, searchVector } from '../search/search';
import { lockCategoryNamed } from './categories';

type Row = Omit<typeof articles.$inferSelect, 'search'> & { category: string };

const { search, ...columns } = getTableColumns(articles);
const LATEST: Order<Row> = {
  by: [articles.createdAt, articles.id],
  direction: 'desc',
  keyOf: (row) => row.createdAt,
};

function present(row: Row): Article {
  const { id, title, content, picture, createdAt, updatedAt, categoryId, category } = row;
  return {
    id,
    title,
    content,
    image: picture && picturePath(picture),
    created_at: createdAt.toISOString(),
    updated_at: updatedAt.toISOString(),
    article_category: { id: categoryId, name: category },
  };
}

function select(db: Database, { where, orderBy, limit }: Slice): Promise<Row[]> {
  return db
    .select({ ...columns, category: articleCategories.name })
    .from(articles)
    .innerJoin(articleCategories, eq(articleCategories.id, articles.categoryId))
    .where(where)
    .orderBy(...orderBy)
    .limit(limit);
}

export function listArticles(
  db: Database,
  query: PageRequest & { q?: string | undefined },
): Promise<Page<Article>> {
  const read = (slice: Slice): Promise<Row[]> =>
    select(db, { ...slice, where: and(matches(search, query.q), slice.where) });
  return readPage(LATEST, query, read, present);
}

export async function findArticle(db: Database, id: number): Promise<Article | undefined> {
  const [row] = await select(db, { where: eq(articles.id, id), orderBy: [], limit: 1 });
  return row && present(row);
}

interface Writing {
  title: string;
  content: string;
  /** A name; the category is created if it is new. */
  category: string;
}

async function columnsOf(
  tx: Database,
  { title, content, category }: Writing,
): Promise<Pick<typeof articles.$inferInsert, 'title' | 'content' | 'categoryId' | 'search'>> {
  const categoryId = await lockCategoryNamed(tx, category);
  return { title, content, categoryId, search: searchVector(title, content, category) };
}

export async function createArticle(
  tx: Database,
  article: Writing & { picture: string | undefined; createdAt?: Date },
): Promise<Article> {
  const { category, picture, createdAt } = article;
  const values = { ...(await columnsOf(tx, article)), picture, createdAt, updatedAt: createdAt };
  await keepPicture(tx, picture);
  return present({ ...only(await tx.insert(articles).values(values).returning(columns)), category });
}

export async function editArticle(tx: Database, id: number, edit: Writing & Revision): Promise<Article> {
  // The category is locked before the article, as in a renaming, so that the two cannot deadlock.
  const written = await columnsOf(tx, edit);
  const [before] = await tx.select(columns).from(articles).where(eq(articles.id, id)).for('update');
  const values = { ...written, ...(await revise(tx, found(before), edit)) };
  const after = only(await tx.update(articles).set(values).where(eq(articles.id, id)).returning(columns));
  return present({ ...after, category: edit.category });
}

export async function deleteArticle(tx: Database, id: number): Promise<void> {
  const [deleted] = await tx
    .delete(articles)
    .where(eq(articles.id, id))
    .returning({ picture: articles.picture });
  await releasePicture(tx, found(deleted).picture);
}

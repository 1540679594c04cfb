import type { Article } from '@bouture/shared/contract';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { only, type Database } from '../../database/database';
import { found } from '../../http/api-error';
import { readPage, type Order, type Page, type PageClauses, type PageRequest } from '../../http/paging';
import type { Write } from '../../services';
import { revise, type Revision } from '../../services/editing/revision';
import { forgetAnswers } from '../../services/idempotency/idempotency';
import { keepPicture, releasePictures } from '../../services/pictures/lifecycle';
import { picturePath } from '../../services/pictures/paths';
import { readOrCorrect } from '../../services/search/corrections';
import { matches } from '../../services/search/query';
import { lockCategoryNamed } from './categories';
import { searchColumnsOf } from './rereading';
import { articleCategories, articles } from './tables';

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

function select(db: Database, { where, orderBy, limit }: PageClauses): Promise<Row[]> {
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
  return readOrCorrect(query, (q) => {
    const read = (clauses: PageClauses): Promise<Row[]> =>
      select(db, { ...clauses, where: and(matches(search, q), clauses.where) });
    return readPage(LATEST, query, read, present);
  });
}

async function findRow(db: Database, id: number): Promise<Row | undefined> {
  const [row] = await select(db, { where: eq(articles.id, id), orderBy: [], limit: 1 });
  return row;
}

export async function findArticle(db: Database, id: number): Promise<Article | undefined> {
  const row = await findRow(db, id);
  return row && present(row);
}

interface Writing {
  title: string;
  content: string;
  /** A name; the category is created if it is new. */
  category: string;
}

export async function createArticle(
  tx: Database,
  article: Writing & { picture: string | undefined; createdAt?: Date },
): Promise<Article> {
  const { title, content, picture, createdAt } = article;
  const { id: categoryId, name: category } = await lockCategoryNamed(tx, article.category);
  const words = searchColumnsOf(article, category);
  const values = { title, content, categoryId, ...words, picture, createdAt, updatedAt: createdAt };
  await keepPicture(tx, picture);
  return present({ ...only(await tx.insert(articles).values(values).returning(columns)), category });
}

export async function editArticle(
  tx: Write,
  id: number,
  edit: Partial<Writing> & Revision,
): Promise<Article> {
  // The category is locked before the article, as in a renaming, so that the two cannot deadlock.
  const named = edit.category === undefined ? undefined : await lockCategoryNamed(tx, edit.category);
  await tx.select({ id: articles.id }).from(articles).where(eq(articles.id, id)).for('update');
  const before = found(await findRow(tx, id));
  const { title = before.title, content = before.content } = edit;
  const category = named?.name ?? before.category;
  const wanted = { title, content, categoryId: named?.id ?? before.categoryId };
  const revised = await revise(tx, before, wanted, edit);
  if (!revised) return present(before);
  const values = { ...wanted, ...revised, ...searchColumnsOf(wanted, category) };
  await tx.update(articles).set(values).where(eq(articles.id, id));
  return present({ ...before, ...values, category });
}

export async function deleteArticle(tx: Write, id: number): Promise<void> {
  const [deleted] = await tx
    .delete(articles)
    .where(eq(articles.id, id))
    .returning({ picture: articles.picture });
  await releasePictures(tx, [found(deleted).picture]);
  await forgetAnswers(tx, '/articles', [id]);
}

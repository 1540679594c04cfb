import type { Article } from '@bouture/shared/contract';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { only, type Database } from '../database/database';
import { articleCategories, articles } from '../database/schema';
import { found } from '../http/api-error';
import { readPage, type Order, type Page, type PageRequest, type Slice } from '../http/paging';
import { keepPicture, releasePicture } from '../pictures/lifecycle';
import { picturePath } from '../pictures/paths';
import { matches, searchVector } from '../search/search';

type Row = Omit<typeof articles.$inferSelect, 'search'> & { category: string };

const { search, ...columns } = getTableColumns(articles);
const LATEST: Order<Row> = {
  by: [articles.createdAt, articles.id],
  direction: 'desc',
  keyOf: (row) => row.createdAt,
};

function present({ id, title, content, picture, createdAt, categoryId, category }: Row): Article {
  return {
    id,
    title,
    content,
    image: picture && picturePath(picture),
    created_at: createdAt.toISOString(),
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

interface NewArticle {
  title: string;
  content: string;
  /** A name; the category is created if it is new. */
  category: string;
  picture: string | undefined;
  createdAt?: Date;
}

export async function createArticle(tx: Database, article: NewArticle): Promise<Article> {
  const { title, content, category, picture, createdAt } = article;
  const { id: categoryId } = only(
    await tx
      .insert(articleCategories)
      .values({ name: category })
      .onConflictDoUpdate({ target: articleCategories.name, set: { name: category } })
      .returning(),
  );
  const values = {
    title,
    content,
    categoryId,
    picture,
    createdAt,
    search: searchVector(title, content, category),
  };
  await keepPicture(tx, picture);
  return present({ ...only(await tx.insert(articles).values(values).returning(columns)), category });
}

export async function deleteArticle(tx: Database, id: number): Promise<void> {
  const [deleted] = await tx
    .delete(articles)
    .where(eq(articles.id, id))
    .returning({ picture: articles.picture });
  await releasePicture(tx, found(deleted).picture);
}

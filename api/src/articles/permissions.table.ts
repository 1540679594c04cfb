import type { Prepare, Row } from '../testing/guards/table';
import { createArticle } from './queries';

const ARTICLE = { title: 'Bouturer', content: 'Coupez sous un nœud.', category: 'Conseils' };

const newArticle: Prepare = () => ({ body: ARTICLE });
const article: Prepare = async ({ site }) => ({
  params: { id: (await createArticle(site.services.db, { ...ARTICLE, picture: undefined })).id },
});

// prettier-ignore
export const rows: Row[] = [
  //                        guest unver. susp. stranger owner moder.
  ['GET /articles',         200,  200,   200,  200,     200,  200, article],
  ['GET /articles/{id}',    200,  200,   200,  200,     200,  200, article],
  ['POST /articles',        401,  403,   403,  403,     403,  201, newArticle],
  ['DELETE /articles/{id}', 401,  403,   403,  403,     403,  204, article],
];

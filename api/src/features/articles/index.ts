import type { Feature } from '../../services/feature';
import { publicIfIn } from '../../services/pictures/serving';
import { categoryRoutes } from './category-routes';
import { articleEditingRoutes } from './editing-routes';
import { articlesRereading } from './rereading';
import { articleRoutes } from './routes';
import { articles } from './tables';

export const articlesFeature: Feature = {
  routes: [articleRoutes, articleEditingRoutes, categoryRoutes],
  rereading: articlesRereading,
  exposureOf: publicIfIn(articles.picture),
};

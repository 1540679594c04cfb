import { articlePath, type Article } from '@bouture/shared/contract';
import { categoryLabel } from '../../articles/category-name';
import { ARTICLES } from '../../requests';
import type { Kind } from '../kind';

export const ARTICLE_KIND: Kind<Article> = {
  ...ARTICLES,
  name: 'articles',
  blank: { title: '', category: '', content: '', image: '' },
  optional: ['image'],
  labels: { category: categoryLabel },
  fieldsOf: ({ title, article_category, content, image }) => ({
    title,
    category: article_category.name,
    content,
    image: image ?? '',
  }),
  publicPath: articlePath,
};

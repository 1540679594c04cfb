import type { Article } from '@bouture/shared/contract';
import { Badge, CardMeta, Cluster, DateText, LinkedText, Paragraphs } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { CategoryName } from './category-name';

export function ArticleDetails({ article }: { article: Article }): ReactElement {
  return (
    <>
      <Cluster>
        <Badge>
          <CategoryName article={article} />
        </Badge>
        <CardMeta>
          <DateText value={article.created_at} />
        </CardMeta>
      </Cluster>
      <Paragraphs text={article.content}>{(line) => <LinkedText text={line} trusted />}</Paragraphs>
    </>
  );
}

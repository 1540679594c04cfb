import { articlePath, type Article } from '@bouture/shared/contract';
import { useLocation } from '@bouture/shared/router';
import {
  ButtonLink,
  Card,
  CardFooter,
  CardPicture,
  CardText,
  CardTitle,
  DateText,
  excerpt,
  Eyebrow,
} from '@bouture/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { OVER_LIST } from '../opened-item/use-return-to-list';
import { CategoryName } from './category-name';

interface ArticleCardProps {
  article: Article;
  priority: boolean;
}

export function ArticleCard({ article, priority }: ArticleCardProps): ReactElement {
  const intl = useIntl();
  const { search } = useLocation();
  return (
    <Card>
      <CardPicture path={article.image} priority={priority} />
      <Eyebrow>
        <CategoryName article={article} />
      </Eyebrow>
      <CardTitle level={2}>{article.title}</CardTitle>
      <CardText>{excerpt(article.content)}</CardText>
      <CardFooter>
        <DateText value={article.created_at} dateStyle="medium" />
        <ButtonLink
          to={articlePath(article.id) + search}
          {...OVER_LIST}
          variant="text"
          color="green"
          data-card-link
          aria-label={intl.formatMessage({ id: 'articles.readMoreOf' }, { title: article.title })}
        >
          {intl.formatMessage({ id: 'articles.readMore' })}
          <ArrowRight />
        </ButtonLink>
      </CardFooter>
    </Card>
  );
}

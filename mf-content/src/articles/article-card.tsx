import type { Article } from '@bouture/shared/contract';
import {
  Button,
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
import { CategoryName } from './category-name';

interface ArticleCardProps {
  article: Article;
  priority: boolean;
  onOpen: () => void;
}

export function ArticleCard({ article, priority, onOpen }: ArticleCardProps): ReactElement {
  const intl = useIntl();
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
        <Button
          variant="text"
          color="green"
          data-card-link
          aria-haspopup="dialog"
          aria-label={intl.formatMessage({ id: 'articles.readMoreOf' }, { title: article.title })}
          onClick={onOpen}
        >
          {intl.formatMessage({ id: 'articles.readMore' })}
          <ArrowRight />
        </Button>
      </CardFooter>
    </Card>
  );
}

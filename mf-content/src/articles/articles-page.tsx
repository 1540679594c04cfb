import { articlePath } from '@bouture/shared/contract';
import { useSearchFilters, withQuery } from '@bouture/shared/data';
import { Navigate, useParams, useSearchParams } from '@bouture/shared/router';
import {
  Button,
  CardSkeleton,
  EmptyState,
  NotFound,
  Page,
  PagedGrid,
  SearchBox,
  Toolbar,
} from '@bouture/shared/ui';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ItemDialog } from '../opened-item/item-dialog';
import { useOpenedItem } from '../opened-item/use-opened-item';
import { ARTICLES, useArticles } from '../requests';
import { ArticleCard } from './article-card';
import { ArticleDetails } from './article-details';

function ArticleList(): ReactElement {
  const { formatMessage } = useIntl();
  const { values, query, set, reset } = useSearchFilters({ q: 'text' });
  const articles = useArticles(query);
  const { id } = useParams();
  const opened = useOpenedItem(ARTICLES, id, articles.items);
  if (opened.missing) return <NotFound />;

  const empty = values.q ? (
    <EmptyState
      icon={<BookOpen size={28} />}
      title={formatMessage({ id: 'articles.noResults' })}
      description={formatMessage({ id: 'search.hint' })}
      action={
        <Button variant="outline" color="green" size="md" onClick={reset}>
          {formatMessage({ id: 'search.reset' })}
        </Button>
      }
    />
  ) : (
    <EmptyState icon={<BookOpen size={28} />} title={formatMessage({ id: 'articles.none' })} />
  );

  return (
    <Page
      title={formatMessage({ id: 'articles.title' })}
      documentTitle={opened.item?.title}
      lead={formatMessage({ id: 'articles.lead' })}
    >
      <Toolbar>
        <SearchBox
          value={values.q}
          onChange={(q) => set({ q })}
          label={formatMessage({ id: 'articles.search' })}
        />
      </Toolbar>
      <PagedGrid
        list={articles}
        empty={empty}
        skeleton={<CardSkeleton eyebrow title="{title}" to={articlePath(':id')} lines={3} />}
      >
        {(article, index) => <ArticleCard article={article} priority={index < 3} />}
      </PagedGrid>
      {id !== undefined && (
        <ItemDialog key={id} opened={opened} listPath={withQuery('/articles', query)}>
          {(article) => <ArticleDetails article={article} />}
        </ItemDialog>
      )}
    </Page>
  );
}

/** `/articles?article=3` is another address of `/articles/3`. */
export default function ArticlesPage(): ReactElement {
  const { article, ...query } = Object.fromEntries(useSearchParams()[0]);
  if (article === undefined) return <ArticleList />;
  if (!/^\d+$/.test(article)) return <NotFound />;
  return <Navigate to={withQuery(articlePath(Number(article)), query)} replace />;
}

import { useSearchFilters, withQuery } from '@bouture/shared/data';
import { useLocation, useNavigate, useSearchParams } from '@bouture/shared/router';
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
import { useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ItemDialog } from '../opened-item/item-dialog';
import { useOpenedItem } from '../opened-item/use-opened-item';
import { OVER_LIST } from '../opened-item/use-return-to-list';
import { ARTICLES, useArticles } from '../requests';
import { ArticleCard } from './article-card';
import { ArticleDetails } from './article-details';

export default function ArticlesPage(): ReactElement {
  const { formatMessage } = useIntl();
  const navigate = useNavigate();
  const { values, query, set, reset } = useSearchFilters({ q: 'text' });
  const id = useSearchParams()[0].get('article') ?? undefined;
  // A link opened cold has prefetched the list with the page's whole query, so the list asks in those terms.
  const [linked] = useState(useLocation().key === 'default' ? id : undefined);
  const articles = useArticles({ ...query, article: linked });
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
      <PagedGrid list={articles} empty={empty} skeleton={<CardSkeleton lines={4} />}>
        {(article, index) => (
          <ArticleCard
            article={article}
            priority={index < 3}
            onOpen={() => void navigate(withQuery('/articles', { ...query, article: article.id }), OVER_LIST)}
          />
        )}
      </PagedGrid>
      {id !== undefined && (
        <ItemDialog key={id} opened={opened} listPath={withQuery('/articles', query)}>
          {(article) => <ArticleDetails article={article} />}
        </ItemDialog>
      )}
    </Page>
  );
}

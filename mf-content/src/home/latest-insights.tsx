import { articlePath } from '@bouture/shared/contract';
import { CardText, CardTitle, Container, excerpt, Eyebrow, Section } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryName } from '../articles/category-name';
import { Band } from '../band';
import { useHandOver, ARTICLES, useArticles } from '../requests';
import { Preview, PREVIEW_SIZE } from './preview';
import { Teaser, TeaserSkeleton } from '../teaser';

const LEAD_PICTURE_SIZES = '(min-width: 1024px) 580px, 92vw';

/** The newest article leads, and the others line up beside it. */
const FrontPage = styled.ul`
  display: grid;
  gap: var(--space-5) var(--space-7);
  padding: 0;
  list-style: none;

  li:first-child {
    --teaser-columns: minmax(0, 1fr);
    --teaser-ratio: 3 / 2;
    --teaser-title: clamp(1.375rem, 1.1rem + 1vw, 1.875rem);
  }

  @media (min-width: 520px) {
    --teaser-ratio: 4 / 3;
    --teaser-align: center;
  }
  @media (min-width: 1024px) {
    --teaser-columns: minmax(0, 1fr) minmax(0, 1.7fr);
    grid-template-columns: repeat(2, minmax(0, 1fr));

    li:first-child {
      grid-row: span 3;
    }
  }
`;

export function LatestInsights(): ReactElement {
  const { formatMessage } = useIntl();
  const articles = useArticles({ size: PREVIEW_SIZE });
  const handOver = useHandOver(ARTICLES);

  return (
    <Band $ground="surface">
      <Container>
        <Section
          eyebrow={formatMessage({ id: 'articles.title' })}
          title={formatMessage({ id: 'home.insights.title' })}
          action={{ to: '/articles', label: formatMessage({ id: 'home.insights.all' }) }}
        >
          <Preview
            list={articles}
            Layout={FrontPage}
            skeleton={<TeaserSkeleton />}
            empty={formatMessage({ id: 'articles.none' })}
          >
            {(article, index) => (
              <Teaser picture={{ path: article.image, ...(index === 0 && { sizes: LEAD_PICTURE_SIZES }) }}>
                <Eyebrow>
                  <CategoryName article={article} />
                </Eyebrow>
                <CardTitle to={articlePath(article.id)} onClick={() => handOver(article)}>
                  {article.title}
                </CardTitle>
                <CardText>{excerpt(article.content)}</CardText>
              </Teaser>
            )}
          </Preview>
        </Section>
      </Container>
    </Band>
  );
}

import { memberPath, type Announce } from '@bouture/shared/contract';
import { Link } from '@bouture/shared/router';
import {
  Avatar,
  CardMeta,
  CardText,
  Cluster,
  Eyebrow,
  Notice,
  Paragraphs,
  Skeleton,
  Stack,
  TextSkeleton,
  VisuallyHidden,
} from '@bouture/shared/ui';
import { CalendarDays, Leaf, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryLabel } from '../category';
import { Place } from '../place';
import { PlantName } from '../plants/plant-name';
import { PlantWarnings } from '../plants/plant-warnings';
import { WantedBadge } from '../wanted';
import { Gallery, GallerySkeleton } from './gallery';
import { LongDate } from './long-date';
import { StatusNotice } from './status-notice';

/** Any narrower, and the picture would be smaller than the cards under it. */
const SIDE_BY_SIDE = '(min-width: 900px)';
const PHOTO_SIZES = `${SIDE_BY_SIDE} 620px, 92vw`;

const TITLE_SIZE = 'clamp(1.875rem, 1.4rem + 1.8vw, 2.875rem)';

const Columns = styled.article`
  display: grid;
  align-items: start;
  gap: var(--space-5) clamp(var(--space-6), 4.5vw, var(--space-8));

  h1 {
    font-size: ${TITLE_SIZE};
  }
  h2 {
    font-size: var(--text-xl);
  }

  @media ${SIDE_BY_SIDE} {
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  }
`;

/* Drawn as the heading will be. The page's own takes the focus, so there is none before it. */
const TitleSkeleton = styled.p`
  color: var(--color-leaf-deep);
  font: 500 ${TITLE_SIZE} / 1.08 var(--font-display);
  letter-spacing: -0.025em;
  text-wrap: balance;
`;

/* In a first paint these wait for the answer, which says whether thumbnails come above them. */
const TextsSkeleton = styled(Stack)`
  @media not all and ${SIDE_BY_SIDE} {
    :host &:has([data-text] > *) {
      visibility: hidden;
    }
  }
`;

const Frame = styled.div`
  @media ${SIDE_BY_SIDE} {
    position: sticky;
    top: calc(var(--header-height) + var(--space-5));
  }
`;

const Facts = styled(Cluster)`
  gap: var(--space-1) var(--space-5);
`;

const Owner = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-4);
  border-block: 1px solid var(--color-line);

  strong {
    font-weight: 650;
  }
`;

const policyLink = (text: ReactNode): ReactNode => <Link to="/privacy-policy">{text}</Link>;

export function Plant({ announce }: { announce: Announce }): ReactNode {
  return (
    <Columns>
      <Frame>
        <Gallery of={announce} sizes={PHOTO_SIZES} />
      </Frame>
      <Stack $gap={5}>
        <StatusNotice announce={announce} />
        <Stack $gap={3}>
          <Cluster $gap={2}>
            <WantedBadge of={announce} />
            <CategoryLabel category={announce.category} />
          </Cluster>
          <h1 tabIndex={-1}>{announce.title}</h1>
          <Facts>
            {announce.plant && (
              <CardMeta>
                <Leaf />
                <span>
                  <PlantName of={announce.plant} />
                </span>
              </CardMeta>
            )}
            <Place of={announce} />
            <CardMeta>
              <CalendarDays />
              <span>
                <FormattedMessage id="details.posted" /> <LongDate value={announce.created_at} />
              </span>
            </CardMeta>
          </Facts>
        </Stack>
        <PlantWarnings of={announce} />
        <Owner>
          <Avatar name={announce.user.name} />
          <div>
            <CardText>
              <FormattedMessage id={announce.kind === 'wanted' ? 'details.owner.wanted' : 'details.owner'} />
            </CardText>
            <strong>
              <Link to={memberPath(announce.user.id)}>{announce.user.name}</Link>
            </strong>
          </div>
        </Owner>
        <Stack $gap={2}>
          <h2>
            <FormattedMessage id="details.about" />
          </h2>
          <Paragraphs text={announce.description} />
        </Stack>
        <Notice tone="success" role="note" title={<FormattedMessage id="details.policy.title" />}>
          <FormattedMessage id="details.policy" values={{ link: policyLink }} />
        </Notice>
      </Stack>
    </Columns>
  );
}

export function PlantSkeleton(): ReactNode {
  return (
    <Columns as="div">
      <Frame>
        <GallerySkeleton sizes={PHOTO_SIZES} />
        <VisuallyHidden role="status">
          <FormattedMessage id="ui.loading" />
        </VisuallyHidden>
      </Frame>
      <TextsSkeleton $gap={5}>
        <Stack $gap={3} aria-hidden>
          <Eyebrow>
            <Skeleton width="30%" />
          </Eyebrow>
          <TitleSkeleton>
            <TextSkeleton text="{title}" width="80%" />
          </TitleSkeleton>
          <CardMeta>
            <MapPin />
            <TextSkeleton text="{city} ({postal_code})" width="10em" />
          </CardMeta>
        </Stack>
        <Skeleton height="4.5rem" />
        <Skeleton height="10rem" />
      </TextsSkeleton>
    </Columns>
  );
}

import type { Announce } from '@bouture/shared/contract';
import {
  ButtonLink,
  Card,
  CardFooter,
  CardGrid,
  CardPicture,
  CardSkeleton,
  CardText,
  CardTitle,
  ErrorState,
  Lead,
  media,
  Section,
  VisuallyHidden,
} from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useDetailsLink } from '../details-link';
import { ReservedBadge } from '../picture-badge';
import { QUARTER_WIDTH } from '../picture-sizes';
import { useOwnerListings } from '../requests';
import { useListPath } from './use-list-path';

const Grid = styled(CardGrid)`
  @media ${media.mobile} {
    --columns: 2;

    h3 {
      font-size: var(--text-lg);
    }
  }
`;

const RaisedDot = styled.span`
  position: relative;
  top: -0.25em;
`;

function OwnerListing({ announce }: { announce: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const link = useDetailsLink(announce, useListPath());
  return (
    <Card>
      <CardPicture path={announce.image} sizes={QUARTER_WIDTH}>
        <ReservedBadge of={announce} />
      </CardPicture>
      <CardTitle>{announce.title}</CardTitle>
      <CardText>
        {announce.city} <RaisedDot>.</RaisedDot> {announce.postal_code}
      </CardText>
      <CardFooter>
        <ButtonLink variant="secondary" color="green" data-card-link {...link}>
          {formatMessage({ id: 'details.seeDetails' })} <VisuallyHidden>{announce.title}</VisuallyHidden>
        </ButtonLink>
      </CardFooter>
    </Card>
  );
}

export function OwnerListings({ of }: { of: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const { data: listings, error, retry } = useOwnerListings(of.id);

  function body(): ReactNode {
    if (!listings && error) return <ErrorState message={error.message} onRetry={retry} />;
    if (listings?.length === 0) return <Lead>{formatMessage({ id: 'details.more.none' })}</Lead>;
    return (
      <Grid columns={4}>
        {listings?.map((announce) => <OwnerListing key={announce.id} announce={announce} />) ??
          Array.from({ length: 4 }, (_, index) => <CardSkeleton key={index} />)}
      </Grid>
    );
  }

  return <Section title={formatMessage({ id: 'details.more' }, { owner: of.user.name })}>{body()}</Section>;
}

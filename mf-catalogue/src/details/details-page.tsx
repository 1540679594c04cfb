import { useParams } from '@bouture/shared/router';
import { Slot, useSession } from '@bouture/shared/runtime';
import {
  ButtonLink,
  Container,
  DocumentTitle,
  NotFound,
  ServerError,
  withMessages,
} from '@bouture/shared/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useAnnouncement } from '../requests';
import { BottomBar, BottomBarPage } from './bottom-bar';
import { MemberTools } from './member-tools';
import { NextStep } from './next-step';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { OwnerListings } from './owner-listings';
import { Plant, PlantSkeleton } from './plant';
import { useListPath } from './use-list-path';

/** No more digits than an id of the API can have. */
const ID = /^[1-9]\d{0,8}$/;

/* As tall as the tallest of the tools, so that nothing moves when they arrive. */
const TopRow = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  min-height: 3rem;
  margin-block: clamp(var(--space-2), 1.5vw, var(--space-4)) var(--space-2);

  > :is(a, button) {
    flex: none;
  }

  /* A moderator's two buttons do not fit beside the link on a phone. */
  &:has(button + button) {
    flex-wrap: wrap;
  }
`;

const OtherTeams = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);

  &:not(:empty) {
    margin-top: var(--space-7);
  }
`;

function Details({ id }: { id: number }): ReactNode {
  const { formatMessage } = useIntl();
  const { data: announce, error, retry, update } = useAnnouncement(id);
  const listPath = useListPath();
  const isMember = Boolean(useSession().user?.email_verified_at);
  if (error?.status === 404) return <NotFound />;
  if (error && !announce) return <ServerError onRetry={retry} />;

  return (
    <BottomBarPage>
      <DocumentTitle title={announce?.title} />
      <Container>
        <TopRow>
          <ButtonLink to={listPath} variant="text" color="green" icon={<ArrowLeft />}>
            {formatMessage({ id: 'details.back' })}
          </ButtonLink>
          {announce && isMember && <MemberTools post={announce} onChanged={(post) => update(() => post)} />}
        </TopRow>
        {announce ? <Plant announce={announce} /> : <PlantSkeleton />}
        <OtherTeams>{announce && <Slot name="announcement.details" props={{ announce }} />}</OtherTeams>
        {announce && <OwnerListings of={announce} />}
      </Container>
      {announce && (
        <BottomBar announce={announce}>
          <NextStep announce={announce} />
        </BottomBar>
      )}
    </BottomBarPage>
  );
}

function DetailsPage(): ReactNode {
  const { id = '' } = useParams();
  return ID.test(id) ? <Details key={id} id={Number(id)} /> : <NotFound />;
}

export default withMessages(DetailsPage, { fr, en });

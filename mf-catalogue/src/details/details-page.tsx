import { useParams } from '@bouture/shared/router';
import { ButtonLink, Container, DocumentTitle, NotFound, ServerError } from '@bouture/shared/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useAnnouncement } from '../requests';
import { BottomBar, BottomBarPage } from './bottom-bar';
import { NextStep } from './next-step';
import { OwnerListings } from './owner-listings';
import { Plant, PlantSkeleton } from './plant';

/** No more digits than an id of the API can have. */
const ID = /^[1-9]\d{0,8}$/;

const Back = styled(ButtonLink)`
  margin-block: clamp(var(--space-3), 2vw, var(--space-5)) var(--space-3);
`;

function Details({ id }: { id: number }): ReactNode {
  const { formatMessage } = useIntl();
  const { data: announce, error, retry } = useAnnouncement(id);
  if (error?.status === 404) return <NotFound />;
  if (error && !announce) return <ServerError onRetry={retry} />;

  return (
    <BottomBarPage>
      <DocumentTitle title={announce?.title} />
      <Container>
        <Back to="/announcements" variant="text" color="green" icon={<ArrowLeft />}>
          {formatMessage({ id: 'details.back' })}
        </Back>
        {announce ? <Plant announce={announce} /> : <PlantSkeleton />}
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

export default function DetailsPage(): ReactNode {
  const { id = '' } = useParams();
  return ID.test(id) ? <Details key={id} id={Number(id)} /> : <NotFound />;
}

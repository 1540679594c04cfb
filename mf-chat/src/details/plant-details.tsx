import { memberPath, plantPath, type Conversation } from '@bouture/shared/contract';
import { useLanguage, useSession } from '@bouture/shared/runtime';
import { Badge, ButtonLink, Picture, plantsPlaceholder, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { AvailabilityBadge } from '../availability-badge';
import { formatInstant } from '../dates';
import { nameOf, otherParty } from '../parties';

const Details = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: start;
  gap: var(--space-4);

  img {
    border-radius: var(--radius-md);
  }
  h3 {
    font-size: var(--text-lg);
  }
  dt {
    color: var(--color-ink-soft);
    font-size: var(--text-xs);
  }
  dd {
    font-size: var(--text-sm);
    font-weight: 550;
    line-height: 1.35;
  }
  dd + dt {
    margin-top: var(--space-3);
  }
`;

export function PlantDetails({ conversation }: { conversation: Conversation }): ReactNode {
  const intl = useIntl();
  const [language] = useLanguage();
  const { announce, receiver } = conversation;
  const other = otherParty(conversation, useSession().user?.id ?? 0);

  return (
    <Details>
      <Picture path={announce.image} alt="" sizes="20rem" fallback={plantsPlaceholder} />
      <Stack $gap={2}>
        <h3>{announce.title}</h3>
        <AvailabilityBadge announce={announce} />
      </Stack>
      <dl>
        <dt>{intl.formatMessage({ id: announce.wanted ? 'details.wanter' : 'details.owner' })}</dt>
        <dd>{nameOf(receiver, intl)}</dd>
        {!receiver.deleted && (
          <>
            <dt>{intl.formatMessage({ id: 'details.place' })}</dt>
            <dd>{`${announce.city}, ${announce.country}`}</dd>
            <dt>{intl.formatMessage({ id: 'details.postalCode' })}</dt>
            <dd>{announce.postal_code}</dd>
          </>
        )}
        <dt>{intl.formatMessage({ id: 'details.posted' })}</dt>
        <dd>
          <time dateTime={announce.created_at}>
            {formatInstant(announce.created_at, 'postedDate', language)}
          </time>
        </dd>
      </dl>
      {announce.deleted || announce.hidden ? (
        <Badge tone="neutral">
          <FormattedMessage id={announce.deleted ? 'details.deleted' : 'details.hidden'} />
        </Badge>
      ) : (
        <ButtonLink to={plantPath(announce.id)} variant="outline" color="green" fullWidth>
          <FormattedMessage id="details.open" />
        </ButtonLink>
      )}
      {!other.deleted && (
        <ButtonLink to={memberPath(other.id)} variant="text" color="green" fullWidth>
          <FormattedMessage id="details.member" values={{ name: other.name }} />
        </ButtonLink>
      )}
    </Details>
  );
}

import { defineCache, useResource } from '@bouture/shared/data';
import { useParams } from '@bouture/shared/router';
import { Slot } from '@bouture/shared/runtime';
import {
  Badge,
  Cluster,
  NotFound,
  Page,
  Section,
  ServerError,
  Skeleton,
  withMessages,
} from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const cache = defineCache('members', 1);

function MemberPage(): ReactNode {
  const { formatMessage, formatDate } = useIntl();
  const { id = '' } = useParams();
  const isId = /^[1-9]\d{0,8}$/.test(id);
  const { data: member, error, retry } = useResource(cache, isId ? `/members/${Number(id)}` : undefined);
  if (!isId || error?.status === 404) return <NotFound />;
  if (error && !member) return <ServerError onRetry={retry} />;

  const eyebrow = formatMessage({ id: 'member.title' });
  if (!member)
    return (
      <Page eyebrow={eyebrow} title={formatMessage({ id: 'ui.loading' })} lead={'\u00a0'}>
        <Skeleton height="2rem" width="40%" />
      </Page>
    );
  const month = formatDate(`${member.joined}-15`, { month: 'long', year: 'numeric' });
  return (
    <Page eyebrow={eyebrow} title={member.name} lead={formatMessage({ id: 'member.since' }, { month })}>
      <Cluster>
        <Badge tone="success">{formatMessage({ id: 'member.given' }, { count: member.given_count })}</Badge>
        <Badge tone="success">{formatMessage({ id: 'member.thanks' }, { count: member.thanks_count })}</Badge>
      </Cluster>
      <Section title={formatMessage({ id: 'member.posts' })}>
        <Slot name="member.posts" props={{ member }} />
      </Section>
    </Page>
  );
}

export default withMessages(MemberPage, { fr, en });

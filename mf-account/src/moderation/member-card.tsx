import type { MemberRecord } from '@bouture/shared/contract';
import { Badge, Cluster, DateText } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, FormattedNumber } from 'react-intl';
import { Actions, Facts, Reason, Sheet } from './sheet';
import { SuspensionButton } from './suspension-button';

interface MemberCardProps {
  member: MemberRecord;
  onChanged: (member: MemberRecord) => void;
}

export function MemberCard({ member, onChanged }: MemberCardProps): ReactElement {
  const suspended = member.suspended_at !== null;
  const isModerator = member.role === 'moderator';
  return (
    <Sheet>
      <Cluster $gap={2}>
        <h2>{member.name}</h2>
        {isModerator && (
          <Badge>
            <FormattedMessage id="members.moderator" />
          </Badge>
        )}
        {!member.email_verified_at && (
          <Badge tone="warning">
            <FormattedMessage id="members.unverified" />
          </Badge>
        )}
        {suspended && (
          <Badge tone="error">
            <FormattedMessage id="members.suspended" />
          </Badge>
        )}
      </Cluster>
      <p translate="no">{member.email}</p>
      <Facts>
        <dt>
          <FormattedMessage id="members.joined" />
        </dt>
        <dd>
          <DateText value={member.created_at} />
        </dd>
        <dt>
          <FormattedMessage id="members.posts" />
        </dt>
        <dd>
          <FormattedNumber value={member.announces_count} />
        </dd>
        {member.suspended_at && (
          <>
            <dt>
              <FormattedMessage id="members.suspendedAt" />
            </dt>
            <dd>
              <DateText value={member.suspended_at} />
            </dd>
          </>
        )}
      </Facts>
      {member.suspension_reason && <Reason>{member.suspension_reason}</Reason>}
      {(suspended || !isModerator) && (
        <Actions>
          <SuspensionButton member={member} suspended={suspended} onChanged={onChanged} />
        </Actions>
      )}
    </Sheet>
  );
}

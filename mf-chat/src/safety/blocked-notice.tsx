import type { Member } from '@bouture/shared/contract';
import { Button, Cluster, Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';
import { useBlocking } from './use-blocking';

const Frame = styled(Notice)`
  margin: 0 var(--space-3) var(--space-3);
`;

interface Props {
  member: Member;
  onBlockChange: (blocked: boolean) => void;
}

export function BlockedNotice({ member, onBlockChange }: Props): ReactNode {
  const blocking = useBlocking(member, onBlockChange);
  return (
    <Frame role="note">
      <Cluster $justify="space-between" $gap={2}>
        <p>
          <FormattedMessage id="block.notice" values={{ name: member.name }} />
        </p>
        <Button variant="link" color="green" loading={blocking.pending} onClick={() => blocking.run(false)}>
          <FormattedMessage id="unblock.action" />
        </Button>
      </Cluster>
    </Frame>
  );
}

import type { Adoption, Conversation } from '@bouture/shared/contract';
import { useAction, useLoad } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { Button, Cluster, Notice } from '@bouture/shared/ui';
import { Heart } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import type { Party } from '../parties';

const Note = styled(Notice)`
  margin: 0 var(--space-3) var(--space-3);
`;

/** In a conversation whose plant has passed between its two parties. */
export function Thanks({ conversation, other }: { conversation: Conversation; other: Party }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [adoption, setAdoption] = useState<Adoption | null>(null);
  // The server publishes the conversation again when its adoption changes.
  useLoad(
    useCallback(
      async (signal) =>
        setAdoption((await api.get(`/conversations/${conversation.id}/adoption`, { signal })).adoption),
      [api, conversation],
    ),
  );
  const thank = useAction(
    async () => setAdoption((await api.post(`/conversations/${conversation.id}/thanks`, {})).adoption),
    ({ message }) => notify({ type: 'error', message }),
  );

  if (!adoption || other.deleted || conversation.blocked) return null;
  const values = { name: other.name };
  return (
    <Note tone="success" role="note">
      <Cluster $gap={2} $justify="space-between">
        <p>
          {formatMessage(
            { id: adoption.thanks_received ? 'thanks.received' : `thanks.${adoption.role}` },
            values,
          )}
        </p>
        <Button
          color="green"
          icon={<Heart />}
          loading={thank.pending}
          paused={adoption.thanks_sent}
          onClick={() => thank.run()}
        >
          {formatMessage({ id: adoption.thanks_sent ? 'thanks.sent' : 'thanks.send' })}
        </Button>
      </Cluster>
    </Note>
  );
}

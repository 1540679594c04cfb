import { conversationPath, plantPath, type Announce } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { authPath, Navigate, useNavigate } from '@bouture/shared/router';
import { useApi, useSession, type ApiError } from '@bouture/shared/runtime';
import { Button, ConfirmDialog, Dialog, Notice } from '@bouture/shared/ui';
import { MessageCircle } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { createConversation } from '../requests';

const FINAL_REFUSALS = ['member_blocked', 'member_unreachable', 'already_given'];

/** No further try would succeed, so these are said. */
const isFinal = ({ status, code }: ApiError): boolean => status === 404 || FINAL_REFUSALS.includes(code);

const Refusal = styled(Notice)`
  margin-top: var(--space-4);
`;

/** Its button and its close both lead to login. */
function SignInRequired({ announce }: { announce: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const navigate = useNavigate();
  const textId = useId();
  const toLogin = (): void => void navigate(authPath('login', { from: plantPath(announce.id) }));

  return (
    <Dialog
      title={formatMessage({ id: 'connect.signIn.title' })}
      size="sm"
      aria-describedby={textId}
      onClose={toLogin}
      footer={
        <Button color="green" size="md" data-autofocus onClick={toLogin}>
          {formatMessage({ id: 'connect.signIn' })}
        </Button>
      }
    >
      <p id={textId}>{formatMessage({ id: 'connect.signIn.text' }, { owner: announce.user.name })}</p>
    </Dialog>
  );
}

function Confirmation({ announce, onClose }: { announce: Announce; onClose: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const [conversationId, setConversationId] = useState<number>();
  const connect = useAction(
    async () => setConversationId((await createConversation(api, announce)).id),
    // A failure shows no message: the dialog stays open, ready for another try.
    (error) => {
      if (!isFinal(error)) console.error('Error creating conversation', error);
    },
  );
  const created = conversationId !== undefined;

  return (
    <ConfirmDialog
      title={formatMessage({ id: 'connect.confirm.title' })}
      loading={connect.pending || created}
      onConfirm={connect.run}
      onClose={onClose}
    >
      <p>
        {formatMessage({ id: 'connect.confirm.text' }, { owner: announce.user.name, title: announce.title })}
      </p>
      {connect.error && isFinal(connect.error) && (
        <Refusal tone="error">
          {connect.error.status === 404 ? formatMessage({ id: 'details.gone' }) : connect.error.message}
        </Refusal>
      )}
      {/* Rendered rather than called, so that a late answer does not move someone who has cancelled. */}
      {created && <Navigate to={conversationPath(conversationId)} />}
    </ConfirmDialog>
  );
}

export function Connect({ announce }: { announce: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const { user } = useSession();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);

  function start(): void {
    if (!user || user.email_verified_at) setAsking(true);
    else void navigate(authPath('email-verification-required', { from: plantPath(announce.id) }));
  }

  return (
    <>
      <Button color="green" size="lg" icon={<MessageCircle />} onClick={start}>
        <span>
          {formatMessage(
            { id: announce.kind === 'wanted' ? 'connect.start.wanted' : 'connect.start' },
            { owner: announce.user.name },
          )}
        </span>
      </Button>
      {asking && !user && <SignInRequired announce={announce} />}
      {asking && user && <Confirmation announce={announce} onClose={() => setAsking(false)} />}
    </>
  );
}

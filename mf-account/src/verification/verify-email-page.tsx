import { PROFILE_PATH, type User } from '@bouture/shared/contract';
import { authPath, useSearchParams } from '@bouture/shared/router';
import { useSession } from '@bouture/shared/runtime';
import { Button, ButtonLink, Spinner, type MessageId, withMessages } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Address } from '../address';
import { LetterPage } from '../frame/letter-page';
import { useReturnPath } from '../use-return-path';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { ResendButton } from './resend-button';
import { useLinkCheck } from './use-link-check';

interface Advice {
  text: MessageId;
  /** Without one, the page offers a new link. */
  link?: { to: string; label: MessageId };
}

const HOME = { to: '/', label: 'verifyEmail.home' } as const;
const PROFILE = { to: PROFILE_PATH, label: 'verifyEmail.profile' } as const;

function adviceFor(
  state: 'verified' | 'invalid' | 'taken',
  user: User | null,
  from: string | undefined,
): Advice {
  const login = { to: authPath('login', { from }), label: 'login.submit' } as const;
  const onward = from ? ({ to: from, label: 'verifyEmail.return' } as const) : HOME;
  if (state === 'taken') return { text: 'verifyEmail.taken.advice', link: PROFILE };
  if (state === 'verified') {
    if (!user) return { text: 'verifyEmail.verified.guest', link: login };
    return user.email_verified_at
      ? { text: 'verifyEmail.verified.member', link: onward }
      : { text: 'verifyEmail.verified.other', link: login };
  }
  if (!user) return { text: 'verifyEmail.invalid.guest', link: login };
  return user.email_verified_at && !user.pending_email
    ? { text: 'verifyEmail.invalid.member', link: onward }
    : { text: 'verifyEmail.invalid.waiting' };
}

function VerifyEmailPage(): ReactElement {
  const intl = useIntl();
  const [query] = useSearchParams();
  const from = useReturnPath();
  const { user } = useSession();
  const { state, retry } = useLinkCheck(query.get('token') ?? '');
  const title = intl.formatMessage({ id: `verifyEmail.${state}.title` });

  if (state === 'checking') return <LetterPage title={title} lead={<Spinner />} />;
  if (state === 'failed') {
    return (
      <LetterPage title={title} lead={<FormattedMessage id="verifyEmail.failed.advice" />}>
        <Button color="green" size="md" fullWidth onClick={retry}>
          <FormattedMessage id="ui.retry" />
        </Button>
      </LetterPage>
    );
  }

  const { text, link } = adviceFor(state, user, from);
  const email = (link ? undefined : user?.pending_email) ?? user?.email ?? '';
  return (
    <LetterPage
      title={title}
      lead={<FormattedMessage id={text} values={{ email: <Address email={email} /> }} />}
    >
      {link ? (
        <ButtonLink to={link.to} color="green" size="md" fullWidth>
          <FormattedMessage id={link.label} />
        </ButtonLink>
      ) : (
        <ResendButton email={email} size="md" fullWidth>
          <FormattedMessage id="verifyEmail.resend" />
        </ResendButton>
      )}
    </LetterPage>
  );
}

export default withMessages(VerifyEmailPage, { fr, en });

import { authPath } from '@bouture/shared/router';
import { useSession } from '@bouture/shared/runtime';
import { Button, ButtonLink } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function SessionButtons({ size }: { size: 'sm' | 'md' }): ReactNode {
  const { user, signOut } = useSession();
  if (user) {
    return (
      <Button variant="outline" color="green" size={size} onClick={signOut}>
        <FormattedMessage id="header.logout" />
      </Button>
    );
  }
  return (
    <>
      <ButtonLink
        to={authPath('login')}
        variant={size === 'sm' ? 'ghost' : 'outline'}
        color="green"
        size={size}
      >
        <FormattedMessage id="header.signIn" />
      </ButtonLink>
      <ButtonLink to={authPath('register')} color="green" size={size}>
        <FormattedMessage id="header.joinUs" />
      </ButtonLink>
    </>
  );
}

import type { User } from '@bouture/shared/contract';
import { Avatar, DateText, Eyebrow, media, Panel } from '@bouture/shared/ui';
import { CalendarDays, Mail, Sprout } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const Frame = styled(Panel)`
  display: grid;
  align-items: center;
  gap: var(--space-4);
  grid-template: 'avatar name' 'facts facts' 'action action' / auto minmax(0, 1fr);

  > :first-child {
    grid-area: avatar;
  }
  > :last-child {
    grid-area: action;
  }
  h1 {
    font-size: var(--text-2xl);
  }

  @media ${media.tablet} {
    gap: var(--space-2) var(--space-5);
    grid-template: 'avatar name action' 'avatar facts facts' / auto minmax(0, 1fr) auto;
  }
`;

const Facts = styled.ul`
  display: flex;
  grid-area: facts;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  padding: 0;
  color: var(--color-ink-soft);
  font-size: var(--text-sm);

  li {
    display: flex;
    gap: var(--space-2);
  }
  svg {
    width: 1.1em;
    height: 1.55em;
    color: var(--color-leaf-bright);
  }

  @media ${media.mobile} {
    flex-direction: column;
  }
`;

export function ProfileHeader({ user, action }: { user: User; action: ReactNode }): ReactElement {
  return (
    <Frame>
      <Avatar name={user.name} size="lg" />
      <div>
        <Eyebrow>
          <FormattedMessage id="profile.title" />
        </Eyebrow>
        <h1>{user.name}</h1>
      </div>
      <Facts>
        <li>
          <Mail /> {user.email}
        </li>
        <li>
          <CalendarDays />
          <span>
            <FormattedMessage id="profile.joined" values={{ date: <DateText value={user.created_at} /> }} />
          </span>
        </li>
        <li>
          <Sprout /> <FormattedMessage id="profile.posts" values={{ count: user.announces_count }} />
        </li>
      </Facts>
      {action}
    </Frame>
  );
}

import { Link } from '@bouture/shared/router';
import { useSite } from '@bouture/shared/runtime';
import { LanguageToggle, Logo } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Bar = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-4) var(--page-gutter);

  a {
    border-radius: var(--radius-sm);
    text-decoration: none;
  }
`;

/** What a page without the site's header keeps of it. */
export function TopBar(): ReactElement {
  const intl = useIntl();
  const { name } = useSite();
  return (
    <Bar>
      <Link to="/" aria-label={intl.formatMessage({ id: 'frame.home' }, { site: name })}>
        <Logo />
      </Link>
      <LanguageToggle />
    </Bar>
  );
}

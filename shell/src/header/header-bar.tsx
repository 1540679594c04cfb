import { Link } from '@bouture/shared/router';
import { useSite } from '@bouture/shared/runtime';
import { Container, Logo } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: 10;
  height: var(--header-height);
  background: var(--color-paper);
  box-shadow: 0 1px var(--color-line);
`;

const Row = styled(Container)`
  display: grid;
  grid-template: 'logo account' 1fr / auto 1fr;
  align-items: center;
  column-gap: var(--space-2);
  height: 100%;
  font-size: var(--text-sm);

  @media (min-width: 768px) {
    grid-template: 'logo account' 1fr 'site site' auto / auto 1fr;
    column-gap: var(--space-6);
  }

  @media (min-width: 1200px) {
    grid-template: 'logo site account' 1fr / auto 1fr auto;
  }
`;

const Home = styled(Link)`
  grid-area: logo;
  display: flex;
  text-decoration: none;
`;

/** The part of the header that is the same for everyone. The build renders it empty, for the first paint. */
export default function HeaderBar({ children }: { children?: ReactNode }): ReactNode {
  const { formatMessage } = useIntl();
  const { name } = useSite();
  return (
    <Bar>
      <Row>
        <Home to="/" aria-label={formatMessage({ id: 'header.home' }, { site: name })}>
          <Logo />
        </Home>
        {children}
      </Row>
    </Bar>
  );
}

import { Link } from '@bouture/shared/router';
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
  column-gap: var(--space-6);
  height: 100%;
  font-size: var(--text-sm);

  @media (min-width: 768px) {
    grid-template: 'logo account' 1fr 'site site' auto / auto 1fr;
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
  return (
    <Bar>
      <Row>
        <Home to="/" aria-label={formatMessage({ id: 'header.home' })}>
          <Logo />
        </Home>
        {children}
      </Row>
    </Bar>
  );
}

import { Panel } from '@bouture/shared/ui';
import { Activity, Leaf, Scale, ShieldCheck, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { LeafIcon } from '../points';

const CARDS = [
  ['guidelines', Users],
  ['data', ShieldCheck],
  ['counts', Activity],
  ['rights', Scale],
  ['sustainability', Leaf],
] as const;

const Cards = styled.div`
  display: grid;
  gap: var(--space-5);
`;

const PolicyCard = styled(Panel)`
  display: grid;
  align-items: start;
  gap: var(--space-4) var(--space-7);

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    font-size: var(--text-xl);
  }
  ul {
    display: grid;
    gap: var(--space-3);
    padding-inline-start: 1.1em;
  }
  li::marker {
    color: var(--color-terracotta);
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  }
`;

export function PolicyCards(): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <Cards>
      {CARDS.map(([name, Icon]) => (
        <PolicyCard key={name} as="section" aria-labelledby={`policy-${name}`}>
          <h2 id={`policy-${name}`}>
            <LeafIcon>
              <Icon strokeWidth={1.6} />
            </LeafIcon>
            {formatMessage({ id: `privacy.${name}.title` })}
          </h2>
          <ul>
            {/* One bullet a line, so that a translator adds one without touching the code. */}
            {formatMessage({ id: `privacy.${name}.items` })
              .split('\n')
              .map((item) => (
                <li key={item}>{item}</li>
              ))}
          </ul>
        </PolicyCard>
      ))}
    </Cards>
  );
}

import { Panel } from '@bouture/shared/ui';
import { Activity, Building2, Hourglass, Leaf, Scale, ShieldCheck, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { LeafIcon } from '../points';

const ICONS = {
  guidelines: Users,
  controller: Building2,
  data: ShieldCheck,
  retention: Hourglass,
  counts: Activity,
  rights: Scale,
  sustainability: Leaf,
};

export type CardName = keyof typeof ICONS;

const Frame = styled(Panel)`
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

export function PolicyCard({ name, children }: { name: CardName; children: ReactNode }): ReactElement {
  const { formatMessage } = useIntl();
  const Icon = ICONS[name];
  return (
    <Frame as="section" aria-labelledby={`policy-${name}`}>
      <h2 id={`policy-${name}`}>
        <LeafIcon>
          <Icon strokeWidth={1.6} />
        </LeafIcon>
        {formatMessage({ id: `privacy.${name}.title` })}
      </h2>
      {children}
    </Frame>
  );
}

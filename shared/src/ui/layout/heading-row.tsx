import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Eyebrow } from '../text/eyebrow';
import { Lead } from '../text/lead';
import { Cluster } from './cluster';
import { Stack } from './stack';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: space-between;
  gap: var(--space-4) var(--space-6);
  margin-bottom: clamp(var(--space-5), 3vw, 2.5rem);
`;

interface HeadingRowProps {
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function HeadingRow({ eyebrow, lead, actions, children }: HeadingRowProps): ReactElement {
  return (
    <Row>
      <Stack $gap={3}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        {children}
        {lead && <Lead>{lead}</Lead>}
      </Stack>
      {actions && <Cluster>{actions}</Cluster>}
    </Row>
  );
}

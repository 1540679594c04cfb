import { media } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div`
  display: grid;
  align-items: center;
  justify-items: start;
  gap: var(--space-3) var(--space-7);

  & + & {
    margin-top: var(--space-5);
    padding-top: var(--space-5);
    border-top: 1px solid var(--color-line);
  }
  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
  }
  h3 + p {
    max-width: 44rem;
    color: var(--color-ink-soft);
    font-size: var(--text-sm);
  }

  @media ${media.tablet} {
    grid-template-columns: minmax(0, 1fr) auto;
  }
`;

interface SettingProps {
  title: ReactNode;
  text: ReactNode;
  /** Its control. */
  children: ReactNode;
}

export function Setting({ title, text, children }: SettingProps): ReactElement {
  return (
    <Row>
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      {children}
    </Row>
  );
}

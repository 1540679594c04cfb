import { FAULT_KINDS, VITALS } from '@bouture/shared/registry';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Frame = styled.section`
  margin-top: var(--space-5);

  h2 {
    margin-bottom: var(--space-4);
    font-size: var(--text-xl);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: var(--space-4) var(--space-6);
    font-size: var(--text-sm);
  }
  dt {
    font-weight: 650;
  }
  dd {
    color: var(--color-ink-soft);
  }
`;

export function Glossary(): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Frame>
      <h2>{formatMessage({ id: 'glossary.title' })}</h2>
      <dl>
        {(['views', ...FAULT_KINDS, ...VITALS] as const).map((figure) => (
          <div key={figure}>
            <dt>{formatMessage({ id: `figure.${figure}` })}</dt>
            <dd>{formatMessage({ id: `glossary.${figure}` })}</dd>
          </div>
        ))}
      </dl>
    </Frame>
  );
}

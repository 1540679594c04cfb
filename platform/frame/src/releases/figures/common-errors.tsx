import type { CommonFault } from '@bouture/shared/registry';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Code, Remark } from '../text-styles';

const List = styled.ol`
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-md);
  background: var(--color-paper);
  font-size: var(--text-sm);

  li {
    display: grid;
    grid-template-columns: minmax(2.75rem, max-content) minmax(0, 1fr);
    column-gap: var(--space-2);
  }
  b {
    color: var(--color-terracotta-deep);
    font-weight: 650;
  }
  code {
    display: block;
  }
`;

export function CommonErrors({ errors }: { errors: CommonFault[] }): ReactNode {
  const { formatMessage, formatNumber } = useIntl();
  if (errors.length === 0) return null;
  const title = formatMessage({ id: 'errors.title' });
  return (
    <div>
      <Remark aria-hidden>{title}</Remark>
      <List aria-label={title}>
        {errors.map(({ kind, name, place, count }) => (
          <li key={`${kind} ${name} ${place ?? ''}`}>
            <b>{formatNumber(count)}×</b>{' '}
            <div>
              <span translate="no">{name}</span> <Remark>{formatMessage({ id: `errors.${kind}` })}</Remark>{' '}
              {place && <Code>{place}</Code>}
            </div>
          </li>
        ))}
      </List>
    </div>
  );
}

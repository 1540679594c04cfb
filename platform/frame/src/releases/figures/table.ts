import { styled } from 'styled-components';

export const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
  table-layout: fixed;

  th,
  td {
    padding: var(--space-2) var(--space-2) var(--space-2) 0;
    text-align: start;
    vertical-align: baseline;
  }
  tbody tr {
    border-top: 1px solid var(--color-line);
  }
  tbody th {
    color: var(--color-ink-soft);
    font-weight: 400;
  }
`;

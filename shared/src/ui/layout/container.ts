import { styled } from 'styled-components';

export const Container = styled.div<{ $narrow?: boolean }>`
  width: min(100% - 2 * var(--page-gutter), ${({ $narrow }) => ($narrow ? '46rem' : 'var(--page-width)')});
  margin-inline: auto;
`;

import { styled } from 'styled-components';

export const Code = styled.code.attrs({ translate: 'no' })`
  font-family: ui-monospace, Menlo, Consolas, monospace;
  font-size: 0.9em;
`;

export const Remark = styled.span`
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
  font-weight: 400;
`;

export const Subtitle = styled.h3`
  color: var(--color-ink);
  font: 650 var(--text-md) / 1.4 var(--font-body);
  letter-spacing: 0;
`;

/** A list whose items are parted by lines. */
export const Rows = styled.ul`
  padding: 0;
  font-size: var(--text-sm);
  list-style: none;

  > li {
    padding-block: var(--space-3);
    border-top: 1px solid var(--color-line);
  }
`;

import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';

const Pill = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  width: fit-content;
  padding: 0.15em 0.75em;
  border-radius: 1em;
  font-size: var(--text-xs);
  font-weight: 600;

  svg {
    width: 1.1em;
    height: 1.1em;
  }
`;

const COLORS = {
  leaf: ['leaf', 'sage'],
  neutral: ['ink-soft', 'paper-deep'],
  accent: ['surface', 'terracotta'],
  success: ['success', 'success-soft'],
  info: ['info', 'info-soft'],
  warning: ['warning', 'warning-soft'],
  error: ['error', 'error-soft'],
} as const;

export type BadgeTone = keyof typeof COLORS;

export function Badge({
  tone = 'leaf',
  style,
  ...native
}: ComponentProps<'span'> & { tone?: BadgeTone }): ReactElement {
  const [text, ground] = COLORS[tone];
  return (
    <Pill
      {...native}
      style={{ color: `var(--color-${text})`, background: `var(--color-${ground})`, ...style }}
    />
  );
}

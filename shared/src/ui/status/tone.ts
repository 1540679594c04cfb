import type { CSSProperties } from 'react';

export type Tone = 'success' | 'info' | 'warning' | 'error';

export function toneVariables(tone: Tone): CSSProperties {
  return { '--tone': `var(--color-${tone})`, '--tone-soft': `var(--color-${tone}-soft)` } as CSSProperties;
}

import { css, styled } from 'styled-components';

/** A stripe as wide as the window. */
export const Band = styled.div<{ $ground?: 'paper' | 'surface' | 'sage' | 'leaf-deep' }>`
  padding-block: clamp(var(--space-4), 3vw, var(--space-6));
  background: var(--color-${({ $ground = 'paper' }) => $ground});

  /* The first paint lays out only the bands in sight. The page needs their true heights to restore a scroll. */
  :host & {
    content-visibility: auto;
    contain-intrinsic-size: auto 50rem;
  }
`;

/** Turns the tokens light, for what sits right on a deep green band. Empty and error states bring their own ground. */
export const onDeepGreen = css`
  --color-heading: var(--color-paper);
  --color-focus: var(--color-paper);
  --color-ink-soft: var(--color-sage);
  --color-leaf: var(--color-paper);
  --color-leaf-bright: var(--color-leaf-pale, #9cc5a1);
  --color-line: rgb(255 255 255 / 16%);
  --color-paper-deep: rgb(255 255 255 / 10%);
  --color-terracotta-deep: #f2b999;
`;

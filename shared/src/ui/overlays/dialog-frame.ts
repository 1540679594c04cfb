import { styled } from 'styled-components';
import { media } from '../layout/media';

// The sheet moves and the dialog does not: a transformed dialog would displace the fixed toasts inside it.
export const DialogFrame = styled.dialog`
  --color-heading: var(--color-leaf-deep);
  --color-focus: var(--color-terracotta);
  --inset: var(--space-3);
  --pad: 1.25rem;
  width: calc(100% - 2 * var(--inset));
  max-width: none;
  max-height: none;
  margin: auto;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: var(--color-ink);
  font: 400 var(--text-md) / 1.55 var(--font-body);
  text-align: start;

  @media ${media.tablet} {
    --inset: var(--space-6);
    --pad: var(--space-6);
  }

  &::backdrop {
    background: rgb(21 35 26 / 58%);
  }
`;

export const Sheet = styled.div`
  display: flex;
  flex-direction: column;
  max-height: calc(100dvh - 2 * var(--inset));
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: var(--radius-lg);
  background: var(--color-surface);
  box-shadow: var(--shadow-lg);
  animation: ui-rise var(--ease);

  dialog[data-variant='side'] > & {
    height: 100dvh;
    max-height: none;
    border-radius: 0;
    background: var(--color-paper);
    animation-name: ui-slide;
  }

  /* With little height, as when zoomed in, a fixed head and foot would leave no room for the rest. */
  @media (max-height: 480px) {
    overflow: auto;
    > * {
      flex: none;
    }
  }
`;

export const Head = styled.div`
  display: flex;
  align-items: start;
  justify-content: space-between;
  gap: var(--space-4);
  padding: var(--space-4) calc(var(--pad) - var(--space-2)) var(--space-4) var(--pad);
  border-bottom: 1px solid var(--color-line);

  h2 {
    align-self: center;
    font-size: clamp(1.25rem, 1.1rem + 0.7vw, 1.625rem);
  }
`;

export const Body = styled.div`
  position: relative;
  flex: 1 1 auto;
  padding: calc(var(--pad) * 0.8) var(--pad) var(--pad);
  overflow: auto;
  overscroll-behavior: contain;
  outline-offset: -2px;
  scroll-padding-block: var(--space-6);
`;

export const Foot = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: var(--space-3);
  padding: var(--space-4) var(--pad);
  border-top: 1px solid var(--color-line);
  background: var(--color-paper);

  @media ${media.mobile} {
    > * {
      flex: 1 1 auto;
    }
  }
`;

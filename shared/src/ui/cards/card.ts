import { styled } from 'styled-components';

/** Its parts follow one another directly: CardPicture, Eyebrow, CardTitle, CardMeta, CardText, CardFooter. */
export const Card = styled.article`
  position: relative;
  isolation: isolate;
  display: flex;
  flex-direction: column;
  gap: 0.375rem;
  height: 100%;
  min-width: 0;

  &:has([data-card-link]:hover) img {
    scale: 1.04;
  }
`;

export const CardMeta = styled.p`
  display: flex;
  align-items: start;
  gap: 0.4em;
  color: var(--color-ink-soft);
  font-size: var(--text-sm);

  > svg {
    width: 1em;
    height: 1.55em;
    color: var(--color-leaf-bright);
  }
`;

export const CardText = styled.p`
  display: -webkit-box;
  overflow: hidden;
  color: var(--color-ink-soft);
  font-size: var(--text-sm);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
`;

export const CardFooter = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  margin-top: auto;
  padding-top: var(--space-1);
  color: var(--color-ink-soft);
  font-size: var(--text-sm);

  /* Above the title's link, which is stretched over the card. */
  :is(a, button) {
    position: relative;
    z-index: 2;
  }

  /* It covers the card, which is therefore one target and one tab stop. */
  [data-card-link] {
    position: static;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
`;

export const MOBILE_BREAKPOINT = 768;

/** Conditions for both `@media ${media.tablet} { … }` and `useMediaQuery`. */
export const media = {
  mobile: `(max-width: ${MOBILE_BREAKPOINT - 0.02}px)`,
  tablet: `(min-width: ${MOBILE_BREAKPOINT}px)`,
  desktop: '(min-width: 1200px)',
  touch: '(pointer: coarse)',
} as const;

export const DEFAULT_WIDTH = 1280;

/** Sets the width that `matchMedia` answers for, until the end of the test. */
export function setViewportWidth(width: number): void {
  window.innerWidth = width;
  window.dispatchEvent(new Event('resize'));
}

function matches(query: string): boolean {
  const [, bound, pixels] = /\((min|max)-width: *([\d.]+)px\)/.exec(query) ?? [];
  if (!bound) return false;
  return bound === 'min' ? window.innerWidth >= Number(pixels) : window.innerWidth <= Number(pixels);
}

/** Knows `min-width` and `max-width` in pixels; any other query does not match. */
export function matchMedia(media: string): object {
  return {
    media,
    get matches() {
      return matches(media);
    },
    addEventListener: (_type: string, listener: () => void) => window.addEventListener('resize', listener),
    removeEventListener: (_type: string, listener: () => void) =>
      window.removeEventListener('resize', listener),
  };
}

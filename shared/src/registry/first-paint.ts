import type { Language } from '../contract';

/** In a first paint, the path of the folder that serves its build. */
export const FOLDER_BLANK = '%FOLDER%/';

/** In a first paint, the path of a picture that the page's data will name. */
export const PICTURE_BLANK = '%PICTURE%';

/** In a first paint, the site's name. Its last character is invisible, so left as it is it reads as the default. */
export const NAME_BLANK = 'Bouture\u2060';

/** The `meta` element by which a host's page asks the boot script for a first paint. */
export const FIRST_PAINT_META = 'first-paint';

/** Part of a page as it looks without its data, rendered by the build. Released shells read this format. */
export interface FirstPaint {
  /** Its `style` attributes, and the `src` and `srcset` that hold a blank, are prefixed with `data-`. */
  html: string;
  css: string;
}

/** `index` is the route's place in its remote's list. The shell's header is 0. */
export function firstPaintFile(app: string, index: number, language: Language): string {
  return `first-paint.${app}.${index}.${language}.json`;
}

import { problem } from '../../http/problems';

export const PICTURE_TOO_MANY_PIXELS = problem(
  'picture_too_many_pixels',
  413,
  'Cette image a trop de pixels : 60 mégapixels au maximum.',
  'This picture has too many pixels: 60 megapixels at most.',
);

export const PICTURE_EMPTY = problem('picture_empty', 422, 'Ce fichier est vide.', 'This file is empty.');

export const PICTURE_UNSUPPORTED = problem(
  'picture_unsupported',
  422,
  'Ce type d’image n’est pas accepté : choisissez un fichier JPEG, PNG, WebP, AVIF, GIF ou HEIC.',
  'This type of picture is not supported: choose a JPEG, PNG, WebP, AVIF, GIF or HEIC file.',
);

export const PICTURE_UNREADABLE = problem(
  'picture_unreadable',
  422,
  'Ce fichier n’est pas une image, ou il est endommagé.',
  'This file is not an image, or it is damaged.',
);

export const PICTURE_UNKNOWN_COLORS = problem(
  'picture_unknown_colors',
  422,
  'Cette image utilise un espace de couleurs que le site ne sait pas rendre : exportez-la en JPEG ou en sRGB.',
  'This picture uses a colour space that the site cannot show: export it as a JPEG, or in sRGB.',
);

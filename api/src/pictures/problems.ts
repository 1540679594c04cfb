import { problem } from '../http/problem';

export const PICTURE_PROBLEMS = {
  picture_too_large: problem(413, 'Cette image dépasse 5 Mo.', 'This picture is larger than 5 MB.'),
  picture_too_many_pixels: problem(
    413,
    'Cette image a trop de pixels : 60 mégapixels au maximum.',
    'This picture has too many pixels: 60 megapixels at most.',
  ),
  picture_empty: problem(422, 'Ce fichier est vide.', 'This file is empty.'),
  picture_unsupported: problem(
    422,
    'Ce type d’image n’est pas accepté : choisissez un fichier JPEG, PNG, WebP, AVIF, GIF ou HEIC.',
    'This type of picture is not supported: choose a JPEG, PNG, WebP, AVIF, GIF or HEIC file.',
  ),
  picture_unreadable: problem(
    422,
    'Ce fichier n’est pas une image, ou il est endommagé.',
    'This file is not an image, or it is damaged.',
  ),
};

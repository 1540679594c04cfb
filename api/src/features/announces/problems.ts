import { MAX_PHOTOS } from '@bouture/shared/contract';
import { problem } from '../../http/problems';

export const CHANGED_MEANWHILE = problem(
  'changed_meanwhile',
  409,
  'Cette annonce a changé entre-temps : relisez-la avant de décider.',
  'This post has changed in the meantime: read it again before you decide.',
);

export const OWN_POST_REVIEW = problem(
  'own_post_review',
  422,
  'Vos propres annonces sont relues par le reste de la modération.',
  'Your own posts are reviewed by the other moderators.',
);

export const PHOTO_MISSING = problem(
  'photo_missing',
  422,
  'Ajoutez une photo de la plante.',
  'Add a photo of the plant.',
);

export const TOO_MANY_PHOTOS = problem(
  'too_many_photos',
  422,
  `Une annonce compte ${MAX_PHOTOS} photos au maximum.`,
  `A post has ${MAX_PHOTOS} photos at most.`,
);

export const UNKNOWN_PHOTO = problem(
  'unknown_photo',
  422,
  'Cette photo ne fait pas, ou ne fait plus, partie de l’annonce.',
  'This photo is not part of the post, or no longer is.',
);

export const UNKNOWN_PLACE = problem(
  'unknown_postal_code',
  422,
  'Nous ne connaissons pas ce code postal ou cette commune. Essayez une commune française voisine.',
  'We do not know this postal code or town. Try a French town nearby.',
);

export const NEAR_MISSING = problem(
  'near_missing',
  422,
  'Indiquez un code postal ou une commune pour chercher par distance.',
  'Give a postal code or a town to search by distance.',
);

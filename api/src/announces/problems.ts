import { MAX_PHOTOS } from '@bouture/shared/contract';
import { problem } from '../http/problem';

export const ANNOUNCE_PROBLEMS = {
  changed_meanwhile: problem(
    409,
    'Cette annonce a changé entre-temps : relisez-la avant de décider.',
    'This post has changed in the meantime: read it again before you decide.',
  ),
  own_post_review: problem(
    422,
    'Vos propres annonces sont relues par le reste de la modération.',
    'Your own posts are reviewed by the other moderators.',
  ),
  photo_missing: problem(422, 'Ajoutez une photo de la plante.', 'Add a photo of the plant.'),
  too_many_photos: problem(
    422,
    `Une annonce compte ${MAX_PHOTOS} photos au maximum.`,
    `A post has ${MAX_PHOTOS} photos at most.`,
  ),
  unknown_photo: problem(
    422,
    'Cette photo ne fait pas, ou ne fait plus, partie de l’annonce.',
    'This photo is not part of the post, or no longer is.',
  ),
  unknown_postal_code: problem(
    422,
    'Nous ne connaissons pas ce code postal. Essayez celui d’une commune française voisine.',
    'We do not know this postal code. Try that of a French town nearby.',
  ),
  near_missing: problem(
    422,
    'Indiquez un code postal pour chercher par distance.',
    'Give a postal code to search by distance.',
  ),
};

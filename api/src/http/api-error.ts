import type { Translated } from './language';

const problem = (status: number, fr: string, en: string): Translated & { status: number } => ({
  status,
  fr,
  en,
});

/** Every way in which a call fails. The key is the `code` of the response. */
export const PROBLEMS = {
  malformed_request: problem(400, 'Cette requête est mal formée.', 'This request is malformed.'),
  unauthenticated: problem(401, 'Connectez-vous pour continuer.', 'Please sign in to continue.'),
  email_unverified: problem(
    403,
    'Confirmez d’abord votre adresse e-mail.',
    'Please verify your email address first.',
  ),
  suspended: problem(403, 'Ce compte est suspendu.', 'This account is suspended.'),
  not_moderator: problem(403, 'Cette action est réservée à la modération.', 'Only moderators can do this.'),
  not_found: problem(
    404,
    'Cet élément n’existe pas, ou n’existe plus.',
    'This item does not exist, or no longer does.',
  ),
  too_slow: problem(
    408,
    'L’envoi s’est interrompu : vérifiez votre connexion, puis réessayez.',
    'Sending has stalled: check your connection, then try again.',
  ),
  changed_meanwhile: problem(
    409,
    'Cette annonce a changé entre-temps : relisez-la avant de décider.',
    'This post has changed in the meantime: read it again before you decide.',
  ),
  body_too_large: problem(413, 'Cet envoi est trop volumineux.', 'This request is too large.'),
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
  invalid_input: problem(
    422,
    'Le contenu de cet envoi est illisible.',
    'The content of this request cannot be read.',
  ),
  invalid_cursor: problem(
    422,
    'Cette page de résultats n’existe pas : rechargez la liste.',
    'This page of results does not exist: reload the list.',
  ),
  wrong_credentials: problem(
    422,
    'Adresse e-mail ou mot de passe incorrect.',
    'Incorrect email address or password.',
  ),
  email_taken: problem(
    422,
    'Un compte utilise déjà cette adresse e-mail.',
    'An account already uses this email address.',
  ),
  email_not_yours: problem(
    422,
    'Cette adresse e-mail n’est pas celle de votre compte.',
    'This is not the email address of your account.',
  ),
  invalid_link: problem(
    422,
    'Ce lien est invalide ou a expiré : demandez-en un nouveau.',
    'This link is invalid or has expired: ask for a new one.',
  ),
  own_announce: problem(
    422,
    'Vous ne pouvez pas répondre à votre propre annonce.',
    'You cannot answer your own post.',
  ),
  receiver_not_owner: problem(
    422,
    'Cette annonce n’appartient pas à ce membre.',
    'This post does not belong to that member.',
  ),
  empty_message: problem(
    422,
    'Écrivez un message ou joignez une image.',
    'Write a message or attach a picture.',
  ),
  picture_missing: problem(422, 'Joignez une image.', 'Attach a picture.'),
  unknown_reply: problem(
    422,
    'Le message cité ne fait pas partie de cette conversation.',
    'The quoted message is not part of this conversation.',
  ),
  too_many_requests: problem(
    429,
    'Trop de tentatives : réessayez un peu plus tard.',
    'Too many attempts: try again a little later.',
  ),
  headers_too_large: problem(
    431,
    'L’adresse ou les en-têtes de cette requête sont trop longs.',
    'The address or the headers of this request are too long.',
  ),
  server_error: problem(
    500,
    'Une erreur est survenue de notre côté : réessayez.',
    'Something went wrong on our side: please try again.',
  ),
  unavailable: problem(
    503,
    'Le service est momentanément indisponible : réessayez.',
    'The service is unavailable for the moment: please try again.',
  ),
  busy: problem(
    503,
    'Le site est très sollicité : réessayez dans un instant.',
    'The site is very busy: please try again in a moment.',
  ),
  disk_full: problem(
    507,
    'Le serveur n’a plus de place : rien n’a été enregistré. Réessayez plus tard.',
    'The server is out of space, so nothing was saved. Please try again later.',
  ),
};

interface Details {
  /** The input at fault, which the form marks. */
  field?: string;
  retryAfterSeconds?: number;
}

export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly code: keyof typeof PROBLEMS,
    readonly details: Details = {},
  ) {
    super(PROBLEMS[code].en);
  }
}

/** Missing and someone else's are the same answer, so that a refusal reveals nothing. */
export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new ApiError('not_found');
  return item;
}

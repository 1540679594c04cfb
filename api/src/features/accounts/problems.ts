import { problem } from '../../http/problems';

export const WRONG_CREDENTIALS = problem(
  'wrong_credentials',
  422,
  'Adresse e-mail ou mot de passe incorrect.',
  'Incorrect email address or password.',
);

export const WRONG_PASSWORD = problem(
  'wrong_password',
  422,
  'Ce mot de passe est incorrect.',
  'This password is incorrect.',
);

export const LAST_MODERATOR = problem(
  'last_moderator',
  409,
  'Personne d’autre ne modère le site : demandez d’abord à son responsable de nommer quelqu’un, ou de vous retirer ce rôle.',
  'You are the only moderator: first ask whoever runs the site to name another, or to take the role from you.',
);

export const EMAIL_TAKEN = problem(
  'email_taken',
  422,
  'Un compte utilise déjà cette adresse e-mail.',
  'An account already uses this email address.',
);

export const EMAIL_NOT_YOURS = problem(
  'email_not_yours',
  422,
  'Cette adresse e-mail n’est pas celle de votre compte.',
  'This is not the email address of your account.',
);

export const INVALID_EMAIL = problem(
  'invalid_email',
  422,
  'Cette adresse n’est pas valide.',
  'This address is not valid.',
);

export const INVALID_UNSUBSCRIBE_LINK = problem(
  'invalid_unsubscribe_link',
  422,
  'Ce lien est incomplet : ouvrez-le en entier, ou désactivez ces e-mails dans votre profil.',
  'This link is incomplete: open all of it, or turn these emails off in your profile.',
);

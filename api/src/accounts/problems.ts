import { problem } from '../http/problem';

export const ACCOUNT_PROBLEMS = {
  wrong_credentials: problem(
    422,
    'Adresse e-mail ou mot de passe incorrect.',
    'Incorrect email address or password.',
  ),
  wrong_password: problem(422, 'Ce mot de passe est incorrect.', 'This password is incorrect.'),
  last_moderator: problem(
    409,
    'Personne d’autre ne modère le site : demandez d’abord à son responsable de nommer quelqu’un, ou de vous retirer ce rôle.',
    'You are the only moderator: first ask whoever runs the site to name another, or to take the role from you.',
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
};

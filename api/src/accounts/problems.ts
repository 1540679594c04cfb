import { problem } from '../http/problem';

export const ACCOUNT_PROBLEMS = {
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
};

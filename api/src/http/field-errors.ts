import { PASSWORD_LENGTH, type ErrorBody, type Language } from '@bouture/shared/contract';
import type { FastifySchemaValidationError } from 'fastify';
import { PROBLEMS } from './api-error';
import type { Translated } from './language';

const both = (fr: string, en: string): Translated => ({ fr, en });

const LABELS: Record<string, Translated> = {
  name: both('Nom', 'Name'),
  email: both('Adresse e-mail', 'Email'),
  password: both('Mot de passe', 'Password'),
  title: both('Titre', 'Title'),
  description: both('Description', 'Description'),
  category: both('Catégorie', 'Category'),
  city: both('Ville', 'City'),
  country: both('Pays', 'Country'),
  postal_code: both('Code postal', 'Postal code'),
  image: both('Image', 'Picture'),
  message: both('Message', 'Message'),
  content: both('Texte', 'Text'),
  reason: both('Motif', 'Reason'),
  images: both('Photos', 'Photos'),
  current_password: both('Mot de passe actuel', 'Current password'),
  date: both('Date', 'Date'),
  time: both('Heure', 'Time'),
  time_zone: both('Fuseau horaire', 'Time zone'),
  location: both('Lieu', 'Location'),
  organized_by: both('Organisé par', 'Organised by'),
  organizer_email: both('Adresse e-mail de contact', 'Contact email'),
  q: both('Recherche', 'Search'),
};

const atMost = (max: number): Translated =>
  both(
    `${max.toLocaleString('fr')} caractères au maximum.`,
    `At most ${max.toLocaleString('en')} characters.`,
  );

/** A schema names its broken rule by one of these keys, as the message of its issue. */
const RULES: Record<string, Translated> = {
  required: both('Ce champ est obligatoire.', 'This field is required.'),
  characters: both(
    'Ce champ contient un caractère non autorisé.',
    'This field has a character that is not allowed.',
  ),
  email: both('Cette adresse n’est pas valide.', 'This address is not valid.'),
  tooShort: both(
    `Au moins ${PASSWORD_LENGTH.min} caractères.`,
    `At least ${PASSWORD_LENGTH.min} characters.`,
  ),
  tooLong: atMost(PASSWORD_LENGTH.max),
  capital: both('Au moins une majuscule.', 'At least one capital letter.'),
  digit: both('Au moins un chiffre.', 'At least one digit.'),
  lowercase: both('Au moins une minuscule.', 'At least one lowercase letter.'),
  special: both('Au moins un caractère parmi !@#$%^&*.', 'At least one character from !@#$%^&*.'),
};

function explain({ keyword, message = '', params }: FastifySchemaValidationError): Translated {
  if (keyword === 'too_big' && params.origin === 'string') return atMost(Number(params.maximum));
  return RULES[message] ?? both('Cette valeur n’est pas valide.', 'This value is not valid.');
}

/** `message` names the first field at fault, because a notice shows it away from the form. */
export function fieldErrors(issues: FastifySchemaValidationError[], language: Language): ErrorBody {
  const errors: Record<string, string[]> = {};
  let message: string | undefined;
  for (const issue of issues) {
    const field = issue.instancePath.split('/')[1];
    if (!field) continue;
    const sentence = explain(issue)[language];
    (errors[field] ??= []).push(sentence);
    const label = `${LABELS[field]?.[language] ?? field}${language === 'fr' ? '\u00a0:' : ':'}`;
    message ??= `${label} ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`;
  }
  const code = 'invalid_input';
  return message ? { message, code, errors } : { message: PROBLEMS[code][language], code };
}

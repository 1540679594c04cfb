import { problem } from '../http/problem';

/** Of the articles and of the events, which are edited alike. */
export const ARTICLE_PROBLEMS = {
  edited_meanwhile: problem(
    409,
    'Une version plus récente a été enregistrée entre-temps : relisez-la avant d’enregistrer la vôtre.',
    'A newer version has been saved in the meantime: read it before you save yours.',
  ),
  category_in_use: problem(
    409,
    'Des articles sont encore rangés dans cette catégorie : déplacez-les d’abord.',
    'Some articles are still in this category: move them first.',
  ),
  category_taken: problem(422, 'Une catégorie porte déjà ce nom.', 'A category already has this name.'),
  time_skipped: problem(
    422,
    'Cette heure n’existe pas ce jour-là, à cause du changement d’heure.',
    'This time does not exist on that day, because the clocks go forward.',
  ),
};

import { MAX_LENGTH, PLANT_CHOICE } from '@bouture/shared/contract';
import type { FieldWords } from '../../http/field-errors';
import { optional, text } from '../../http/fields';
import { translated } from '../../http/language';
import { plantNamed } from '../../services/plants/table';

/** What an owner says of a post's plant. A synonym becomes the plant's own name. */
export const plantChoiceField = {
  plant_choice: optional(
    text(MAX_LENGTH.title)
      .overwrite((choice) => plantNamed(choice)?.plant.latin ?? choice)
      .refine((choice) => Object.hasOwn(PLANT_CHOICE, choice) || plantNamed(choice), 'plant'),
  ).describe('The Latin name of a plant from GET /plants; `none`; or `auto`, to match it from the title'),
};

export const PLANT_CHOICE_WORDS: Required<FieldWords> = {
  labels: { plant_choice: translated('Plante', 'Plant') },
  rules: {
    plant: translated('Nous ne connaissons pas ce nom latin.', 'We do not know this Latin name.'),
  },
};

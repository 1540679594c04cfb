import care from '../pictures/workshop-care.svg';
import group from '../pictures/workshop-group.svg';
import house from '../pictures/workshop-house.svg';

const PICTURES = [care, house, group];

/** Chosen by id, so that an event without a picture looks the same wherever it shows. */
export function fallbackPicture({ id }: { id: number }): string | undefined {
  return PICTURES[id % PICTURES.length];
}

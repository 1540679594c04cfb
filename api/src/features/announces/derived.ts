import { identify } from '../../services/plants/identify';
import { searchColumns, type SearchColumns } from '../../services/search/terms';
import { sortKey } from '../../services/words/words';
import { findTown } from '../places/locate';
import type { Post } from './fields';
import type { announces } from './tables';

export type Derived = SearchColumns &
  Pick<typeof announces.$inferSelect, 'town' | 'sortTitle' | 'plant' | 'bannedPlant'>;

/** The columns that are worked out from what the owner wrote. */
export function derivedFrom(post: Post): Derived {
  const { title, description, category, city, postal_code: postalCode } = post;
  const { match, offered, banned } = identify(title, post.plant_choice);
  return {
    town: findTown(post)?.code ?? null,
    sortTitle: sortKey(title),
    plant: match?.plant.latin ?? null,
    bannedPlant: banned?.plant.latin ?? null,
    ...searchColumns({
      texts: [title, description, city, postalCode],
      plants: offered,
      category,
      kind: post.kind,
    }),
  };
}

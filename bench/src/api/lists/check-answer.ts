import { sortKey } from '@bouture/api/words';
import { PAGE_SIZE, type Announce } from '@bouture/shared/contract';
import { MEANINGS, type Case, type Query } from './cases';

const KEYS: Record<string, (post: Announce) => number> = {
  latest: (post) => -Date.parse(post.published_at ?? ''),
  oldest: (post) => Date.parse(post.published_at ?? ''),
  nearest: (post) => post.distance_km ?? NaN,
};

function fits(post: Announce, { q = '', category = post.category, radius_km: radius }: Query): boolean {
  const meant = MEANINGS[q];
  const text = sortKey(`${post.title} ${post.city}`) + post.description.split('.').map(sortKey).join();
  return (
    post.status === 'accepted' &&
    post.availability !== 'given' &&
    !post.owner_suspended &&
    post.category === category &&
    (!radius || (post.distance_km ?? Infinity) <= Number(radius)) &&
    (meant
      ? `${post.title} ${post.category}`.includes(meant)
      : q.split(' ').every((word) => text.includes(sortKey(word))))
  );
}

function isInOrder(posts: Announce[], sort = 'latest'): boolean {
  const keyOf = KEYS[sort] ?? ((post: Announce): string => sortKey(post.title));
  return posts.every((post, index) => keyOf(posts[index - 1] ?? post) <= keyOf(post));
}

/** A quick answer counts only if it is right. */
export function checkAnswer({ name, finds }: Case, query: Query, posts: Announce[]): void {
  const hasRightLength = {
    'a full page': posts.length === Number(query.size ?? PAGE_SIZE.announces),
    something: posts.length > 0,
    nothing: posts.length === 0,
  }[finds];
  if (hasRightLength && isInOrder(posts, query.sort) && posts.every((post) => fits(post, query))) return;
  throw new Error(
    `"${name}" should find ${finds}, in order, for ${JSON.stringify(query)}. It found ${JSON.stringify(posts)}`,
  );
}

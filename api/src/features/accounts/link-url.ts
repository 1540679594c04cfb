import {
  ANNOUNCEMENTS_PATH,
  conversationPath,
  CONVERSATIONS_PATH,
  plantPath,
  PROFILE_PATH,
} from '@bouture/shared/contract';
import { z } from 'zod';
import { optional } from '../../http/fields';

/**
 * Anyone can have a link mailed to any address, so the path is rebuilt from one of these pages and a number:
 * it can neither leave the site nor carry a sender's words.
 */
function knownPage(path: string): string | undefined {
  const id = Number(/\d{1,9}/.exec(path)?.[0] ?? 0);
  const pages = [plantPath(id), conversationPath(id), ANNOUNCEMENTS_PATH, CONVERSATIONS_PATH, PROFILE_PATH];
  return pages.find((page) => page === path || page === path.split(/[?#]/)[0]);
}

export const returnField = {
  redirected_from: optional(z.string()).describe(
    'Where the mailed link leads on to: a plant, a conversation, their lists or the profile. Any other is ignored.',
  ),
};

export function linkUrl(
  siteUrl: string,
  page: 'verify-email' | 'reset-password',
  token: string,
  from?: string,
): string {
  const query = new URLSearchParams({ token });
  const onward = from && knownPage(from);
  if (onward) query.set('redirected_from', onward);
  return `${siteUrl}/auth/${page}?${query.toString()}`;
}

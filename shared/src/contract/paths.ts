// The pages that more than one team, or the server's mails, link to. A remote routes them with these too.

export const ANNOUNCEMENTS_PATH = '/announcements';
export const CONVERSATIONS_PATH = '/conversations';
export const PROFILE_PATH = '/profile';

export function plantPath(id: number | ':id'): string {
  return `${ANNOUNCEMENTS_PATH}/${id}/details`;
}

/** Where the mail that asks whether a post is still current leads. */
export const ANSWER_PATH = `${ANNOUNCEMENTS_PATH}/answer`;

export function memberPath(id: number | ':id'): string {
  return `/members/${id}`;
}

export function articlePath(id: number | ':id'): string {
  return `/articles/${id}`;
}

export function eventPath(id: number | ':id'): string {
  return `/events/${id}`;
}

export function conversationPath(id: number): string {
  return `${CONVERSATIONS_PATH}?id=${id}`;
}

/** For moderators, while a report about it is open. */
export function reportedConversationPath(id: number | ':id'): string {
  return `/moderation/conversations/${id}`;
}

import { problem, type Problem } from '../../http/problems';

export const OWN_ANNOUNCE = problem(
  'own_announce',
  422,
  'Vous ne pouvez pas répondre à votre propre annonce.',
  'You cannot answer your own post.',
);

export const RECEIVER_NOT_OWNER = problem(
  'receiver_not_owner',
  422,
  'Cette annonce n’appartient pas à ce membre.',
  'This post does not belong to that member.',
);

// The same whether it never existed, awaits review, was taken down or deleted, or has a suspended owner.
export const POST_UNAVAILABLE = problem(
  'post_unavailable',
  404,
  'Cette annonce n’est plus disponible.',
  'This post is no longer available.',
);

export const ALREADY_GIVEN = problem(
  'already_given',
  422,
  'Cette plante a déjà été donnée.',
  'This plant has already been given away.',
);

export const memberLeft = (siteName: string): Problem =>
  problem('member_left', 422, `Ce membre a quitté ${siteName}.`, `This member has left ${siteName}.`);

// The same for a block and for a suspension, so that neither is revealed.
export const MEMBER_UNREACHABLE = problem(
  'member_unreachable',
  422,
  'Ce membre n’est plus joignable.',
  'This member is no longer available.',
);

export const MEMBER_BLOCKED = problem(
  'member_blocked',
  422,
  'Vous avez bloqué ce membre\u00a0: débloquez-le pour lui écrire.',
  'You have blocked this member: unblock them to write.',
);

export const EMPTY_MESSAGE = problem(
  'empty_message',
  422,
  'Écrivez un message ou joignez une image.',
  'Write a message or attach a picture.',
);

export const PICTURE_MISSING = problem('picture_missing', 422, 'Joignez une image.', 'Attach a picture.');

export const UNKNOWN_REPLY = problem(
  'unknown_reply',
  422,
  'Le message cité ne fait pas partie de cette conversation.',
  'The quoted message is not part of this conversation.',
);

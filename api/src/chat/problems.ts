import { problem } from '../http/problem';

export const CHAT_PROBLEMS = {
  own_announce: problem(
    422,
    'Vous ne pouvez pas répondre à votre propre annonce.',
    'You cannot answer your own post.',
  ),
  receiver_not_owner: problem(
    422,
    'Cette annonce n’appartient pas à ce membre.',
    'This post does not belong to that member.',
  ),
  empty_message: problem(
    422,
    'Écrivez un message ou joignez une image.',
    'Write a message or attach a picture.',
  ),
  picture_missing: problem(422, 'Joignez une image.', 'Attach a picture.'),
  unknown_reply: problem(
    422,
    'Le message cité ne fait pas partie de cette conversation.',
    'The quoted message is not part of this conversation.',
  ),
};

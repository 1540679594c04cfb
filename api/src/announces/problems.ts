import { problem } from '../http/problem';

export const ANNOUNCE_PROBLEMS = {
  changed_meanwhile: problem(
    409,
    'Cette annonce a changé entre-temps : relisez-la avant de décider.',
    'This post has changed in the meantime: read it again before you decide.',
  ),
};

import type { Prepare, Row } from '../../testing/guards/table';

const edit: Prepare = () => ({ body: { name: 'Les Mains vertes' } });

// prettier-ignore
export const rows: Row[] = [
  //                 guest unver. susp. stranger owner moder.
  ['GET /site',      200,  200,   200,  200,     200,  200],
  ['GET /site/icon', 200,  200,   200,  200,     200,  200],
  ['GET /site/card', 200,  200,   200,  200,     200,  200],
  ['GET /site/manifest', 200, 200, 200, 200,     200,  200],
  ['PUT /site',      401,  403,   403,  403,     403,  200, edit],
  ['POST /site',     401,  403,   403,  403,     403,  200, edit],
];

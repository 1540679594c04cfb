import type { Prepare, Row } from '../../testing/guards/table';

const inNice: Prepare = () => ({ query: { postal_code: '06000' } });
const named: Prepare = () => ({ query: { q: 'Nic' } });
const address: Prepare = () => ({ query: { postal_code: '06000', city: 'Nice', country: 'France' } });
const position: Prepare = () => ({ body: { latitude: 43.7, longitude: 7.27 } });

// prettier-ignore
export const rows: Row[] = [
  //                      guest unver. susp. stranger owner moder.
  ['GET /places',         200,  200,   200,  200,     200,  200, inNice],
  ['GET /towns',          200,  200,   200,  200,     200,  200, named],
  ['GET /towns/match',    200,  200,   200,  200,     200,  200, address],
  ['POST /towns/nearest', 200,  200,   200,  200,     200,  200, position],
];

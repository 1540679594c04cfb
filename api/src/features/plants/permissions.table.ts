import type { Prepare, Row } from '../../testing/guards/table';

const named: Prepare = () => ({ query: { q: 'laur' } });
const titled: Prepare = () => ({ query: { title: 'Laurier', plant_choice: 'Nerium oleander' } });

// prettier-ignore
export const rows: Row[] = [
  //                    guest unver. susp. stranger owner moder.
  ['GET /plants',       200,  200,   200,  200,     200,  200, named],
  ['GET /plants/match', 200,  200,   200,  200,     200,  200, titled],
];

import type { Prepare, Row } from '../testing/guards/table';

const letter: Prepare = () => ({ body: { name: 'Zoé', email: 'zoe@example.org', message: 'Bonjour' } });

// prettier-ignore
export const rows: Row[] = [
  //                            guest unver. susp. stranger owner moder.
  ['POST /contact-submissions', 201,  201,   201,  201,     201,  201, letter],
];

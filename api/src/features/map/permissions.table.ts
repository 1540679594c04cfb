import type { Prepare, Row } from '../../testing/guards/table';
import { ownersPost } from '../announces/permissions.table';

const search: Prepare = async (scene) => {
  await ownersPost(scene, 'accepted');
  return { query: { q: 'pilea', near: '06000', radius_km: '10' } };
};

// prettier-ignore
export const rows: Row[] = [
  //                     guest unver. susp. stranger owner moder.
  ['GET /announces/map', 200,  200,   200,  200,     200,  200, search],
  ['GET /map',           200,  200,   200,  200,     200,  200],
];

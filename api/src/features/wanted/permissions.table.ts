import type { Prepare, Row } from '../../testing/guards/table';
import { ownersPost } from '../announces/permissions.table';

const offer: Prepare = async (scene) => ({ params: { id: (await ownersPost(scene, 'accepted')).id } });

// prettier-ignore
export const rows: Row[] = [
  //                             guest unver. susp. stranger owner moder.
  ['GET /announces/{id}/wanted', 401,  403,   403,  404,     200,  404, offer],
];

import type { AnnounceStatus } from '@bouture/shared/contract';
import type { Prepare, Row } from '../../testing/guards/table';
import { updateAccount } from '../accounts/queries';
import { ownersPost } from '../announces/permissions.table';

const post =
  (status: AnnounceStatus): Prepare =>
  async (scene) => ({ params: { id: (await ownersPost(scene, status)).id } });

const hidden: Prepare = async (scene) => {
  await updateAccount(scene.site.services.db, scene.owner.id, { suspendedAt: new Date() });
  return post('accepted')(scene);
};

// prettier-ignore
export const rows: Row[] = [
  //                                        guest unver. susp. stranger owner moder.
  ['GET /announces/sitemap',                200,  200,   200,  200,     200,  200, post('pending')],
  ['GET /announces/{id}/preview',           301,  301,   301,  301,     301,  301, post('accepted')],
  ['GET /announces/{id}/preview pending',   404,  404,   404,  404,     404,  404, post('pending')],
  ['GET /announces/{id}/preview rejected',  404,  404,   404,  404,     404,  404, post('rejected')],
  ['GET /announces/{id}/preview suspended', 404,  404,   404,  404,     404,  404, hidden],
];

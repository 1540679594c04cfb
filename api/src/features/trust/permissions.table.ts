import type { Prepare, Row } from '../../testing/guards/table';
import { ownersPost } from '../announces/permissions.table';
import { ownersChat } from '../chat/permissions.table';
import { adoptions } from './tables';

const post: Prepare = async (scene) => ({ params: { id: (await ownersPost(scene, 'accepted')).id } });

const adopted: Prepare = async (scene) => {
  const { id } = await ownersChat(scene);
  await scene.site.services.db
    .insert(adoptions)
    .values({ conversationId: id, giverId: scene.owner.id, adopterId: scene.partner.id });
  return { params: { id } };
};

const owner =
  (...statuses: ('accepted' | 'pending')[]): Prepare =>
  async (scene) => {
    for (const status of statuses) await ownersPost(scene, status);
    return { params: { id: scene.owner.id } };
  };

// prettier-ignore
export const rows: Row[] = [
  //                                          guest unver. susp. stranger owner moder.
  ['GET /announces/{id}/suitors',             401,  403,   403,  404,     200,  404, post],
  ['GET /conversations/{id}/adoption',        401,  403,   403,  404,     200,  404, adopted],
  ['POST /conversations/{id}/thanks',         401,  403,   403,  404,     200,  404, adopted],
  ['GET /members/{id}',                       200,  200,   200,  200,     200,  200, owner('accepted')],
  ['GET /members/{id} who never published',   404,  404,   404,  404,     200,  200, owner('pending')],
  ['GET /members/{id}/announces',             200,  200,   200,  200,     200,  200, owner('accepted', 'pending')],
];

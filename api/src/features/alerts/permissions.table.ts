import { PRIVATE_TEXT } from '../../testing/guards/scene';
import type { Prepare, Row } from '../../testing/guards/table';
import { saveAlert } from './queries';

const saved: Prepare = async ({ site, owner }) => ({
  params: { id: (await saveAlert(site.services.db, owner.id, { q: PRIVATE_TEXT })).alert.id },
});

const listed: Prepare = async (scene) => ({ ...(await saved(scene)), params: {} });

const search: Prepare = () => ({
  body: { q: 'pilea', category: 'Indoor Plants', near: '06000', radius_km: 10 },
});

// prettier-ignore
export const rows: Row[] = [
  //                           guest unver. susp. stranger owner moder.
  ['GET /user/alerts',         401,  403,   403,  200,     200,  200, listed],
  ['POST /user/alerts',        401,  403,   403,  201,     201,  201, search],
  ['DELETE /user/alerts/{id}', 401,  403,   403,  404,     204,  404, saved],
];

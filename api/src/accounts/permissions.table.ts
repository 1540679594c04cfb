import { emailLinks } from '../database/schema';
import { DAY, fromNow } from '../durations';
import { hashToken, randomToken } from '../signing';
import { newAddress } from '../testing/guards/scene';
import type { Prepare, Row } from '../testing/guards/table';
import { PASSWORD } from '../testing/test-site';

const signUp: Prepare = () => ({ body: { name: 'Zoé', email: newAddress(), password: PASSWORD } });
const credentials: Prepare = ({ partner }) => ({ body: { email: partner.email, password: PASSWORD } });
const myAddress: Prepare = ({ me }) => ({ body: { email: me.email } });
const myProfile: Prepare = ({ me }) => ({
  params: { id: me.id },
  body: { name: 'Zoé', email: newAddress() },
});
const ownersProfile: Prepare = (scene) => myProfile({ ...scene, me: scene.owner });

const link: Prepare = async ({ site, owner }) => {
  const token = randomToken();
  await site.services.db
    .insert(emailLinks)
    .values({ tokenHash: hashToken(token), userId: owner.id, email: owner.email, expiresAt: fromNow(DAY) });
  return { body: { token } };
};

// prettier-ignore
export const rows: Row[] = [
  //                          guest unver. susp. stranger owner moder.
  ['POST /users',             201,  201,   201,  201,     201,  201, signUp],
  ['POST /users/login',       200,  200,   200,  200,     200,  200, credentials],
  ['POST /users/logout',      401,  204,   403,  204,     204,  204],
  ['POST /verify-email',      200,  200,   200,  200,     200,  200, link],
  ['POST /resend-activation', 401,  200,   403,  200,     200,  200, myAddress],
  ['GET /user',               401,  200,   403,  200,     200,  200],
  ['GET /validate-token',     401,  200,   403,  200,     200,  200],
  ['PUT /users/{id} her own', 401,  200,   403,  200,     200,  200, myProfile],
  ['PUT /users/{id}',         401,  404,   403,  404,     200,  404, ownersProfile],
  ['POST /users/{id}',        401,  404,   403,  404,     200,  404, ownersProfile],
];

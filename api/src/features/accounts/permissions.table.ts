import { createLink, type Link } from '../../auth/links';
import { newAddress, PRIVATE_TEXT } from '../../testing/guards/scene';
import type { Prepare, Row } from '../../testing/guards/table';
import { PASSWORD } from '../../testing/test-site';
import { updateAccount } from './queries';
import { unsubscribeUrl } from './unsubscribe';

const signUp: Prepare = () => ({ body: { name: 'Zoé', email: newAddress(), password: PASSWORD } });
const credentials: Prepare = ({ partner }) => ({ body: { email: partner.email, password: PASSWORD } });
const myAddress: Prepare = ({ me }) => ({ body: { email: me.email } });
const myProfile: Prepare = ({ me }) => ({
  params: { id: me.id },
  body: { name: 'Zoé', email: newAddress() },
});
const ownersProfile: Prepare = (scene) => myProfile({ ...scene, me: scene.owner });

const newPassword: Prepare = () => ({ body: { current_password: PASSWORD, password: 'Cd2@ef' } });
const someAddress: Prepare = ({ owner }) => ({ body: { email: owner.email } });
const noMail: Prepare = () => ({ body: { unread_mail: false } });

const link =
  (purpose: Link['purpose'], rest?: object): Prepare =>
  async ({ site, owner: { id: userId, email } }) => ({
    body: { token: await createLink(site.services.db, { purpose, userId, email }), ...rest },
  });

const noMoreMail: Prepare = ({ site, owner }) => ({
  query: Object.fromEntries(new URL(unsubscribeUrl(site.services, 'unread', owner.id)).searchParams),
});

const ownersData: Prepare = async ({ site, owner }) => {
  await site.listed(owner, { description: PRIVATE_TEXT });
  return {};
};

/** The last moderator cannot leave. */
const leaving: Prepare = async ({ site, partner }) => {
  await updateAccount(site.services.db, partner.id, { role: 'moderator' });
  return { body: { password: PASSWORD } };
};

// prettier-ignore
export const rows: Row[] = [
  //                          guest unver. susp. stranger owner moder.
  ['POST /users',             201,  201,   201,  201,     201,  201, signUp],
  ['POST /users/login',       200,  200,   200,  200,     200,  200, credentials],
  ['POST /users/logout',      401,  204,   204,  204,     204,  204],
  ['POST /verify-email',      200,  200,   200,  200,     200,  200, link('verify-email')],
  ['POST /resend-activation', 401,  200,   403,  200,     200,  200, myAddress],
  ['GET /user',               401,  200,   403,  200,     200,  200],
  ['GET /validate-token',     401,  200,   403,  200,     200,  200],
  ['PUT /users/{id} as self', 401,  200,   403,  200,     200,  200, myProfile],
  ['PUT /users/{id}',         401,  404,   403,  404,     200,  404, ownersProfile],
  ['POST /users/{id}',        401,  404,   403,  404,     200,  404, ownersProfile],
  ['POST /forgot-password',   200,  200,   200,  200,     200,  200, someAddress],
  ['POST /reset-password',    200,  200,   200,  200,     200,  200, link('reset-password', { password: PASSWORD })],
  ['POST /reset-password/check', 204, 204, 204,  204,     204,  204, link('reset-password')],
  ['POST /user/password',     401,  200,   403,  200,     200,  200, newPassword],
  ['POST /user/preferences',  401,  200,   403,  200,     200,  200, noMail],
  ['GET /unsubscribe',        302,  302,   302,  302,     302,  302, noMoreMail],
  ['POST /unsubscribe',       204,  204,   204,  204,     204,  204, noMoreMail],
  ['GET /user/export',        401,  200,   200,  200,     200,  200, ownersData],
  ['DELETE /user',            401,  204,   204,  204,     204,  204, leaving],
];

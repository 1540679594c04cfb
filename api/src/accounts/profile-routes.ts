import { MAX_LENGTH } from '@bouture/shared/contract';
import { userSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import type { Database } from '../database/database';
import { ApiError } from '../http/api-error';
import { email, idParams, methodOverride, text, UPDATE_METHODS } from '../http/fields';
import { languageOf } from '../http/language';
import { networkOf, spend } from '../http/rate-limits';
import type { Mail } from '../mail/mail';
import type { Routes } from '../services';
import { addressChangeMail } from './mails';
import {
  findAccountByEmail,
  lockAccount,
  presentUser,
  readAccount,
  updateAccount,
  type Account,
} from './queries';
import { issueLink } from './verification';

const isNewTo = (account: Account, address: string): boolean =>
  address !== account.email && address !== account.pendingEmail;

/** A verified address keeps working until its successor is proved, so a typo locks nobody out. */
async function changeAddress(
  tx: Database,
  siteUrl: string,
  account: Account,
  address: string,
): Promise<Mail[]> {
  if (address === account.email) await updateAccount(tx, account.id, { pendingEmail: null });
  if (!isNewTo(account, address)) return [];
  if (await findAccountByEmail(tx, address)) throw new ApiError('email_taken', { field: 'email' });

  await updateAccount(
    tx,
    account.id,
    account.emailVerifiedAt ? { pendingEmail: address } : { email: address },
  );
  const link = await issueLink(tx, siteUrl, account, address);
  return account.emailVerifiedAt
    ? [addressChangeMail(account.email, account.language, address), link]
    : [link];
}

export const profileRoutes: Routes = (api, services, done) => {
  const { db } = services;

  for (const path of ['/user', '/validate-token']) {
    api.get(
      path,
      {
        config: { access: 'signed-in' },
        schema: { summary: 'Your own user', response: { 200: userSchema } },
      },
      async ({ caller }) => presentUser(db, await readAccount(db, caller.id)),
    );
  }

  api.route({
    method: UPDATE_METHODS,
    url: '/users/:id',
    config: { access: 'signed-in' },
    schema: {
      summary: 'Change your name or address',
      params: idParams,
      querystring: methodOverride,
      body: z.object({ name: text(MAX_LENGTH.name), email }),
      response: { 200: userSchema },
    },
    handler: async (request) => {
      const { caller, body } = request;
      if (request.params.id !== caller.id) throw new ApiError('not_found');
      if (isNewTo(await readAccount(db, caller.id), body.email))
        await spend(services, 'mails', networkOf(request));
      const mails = await db.transaction(async (tx) => {
        await updateAccount(tx, caller.id, { name: body.name, language: languageOf(request) });
        return changeAddress(tx, services.siteUrl(), await lockAccount(tx, caller.id), body.email);
      });
      for (const mail of mails) await services.mailer.send(mail);
      return presentUser(db, await readAccount(db, caller.id));
    },
  });

  done();
};

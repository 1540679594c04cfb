import { MAX_LENGTH } from '@bouture/shared/contract';
import { userSchema } from '@bouture/shared/contract/schemas';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { revokeLinks } from '../../auth/links';
import type { Account } from '../../auth/tables';
import { writeAs } from '../../auth/write-as';
import type { Database } from '../../database/database';
import { ApiError } from '../../http/api-error';
import {
  idParams,
  knownEmail,
  methodOverride,
  requiredIfAbsent,
  text,
  UPDATE_METHODS,
} from '../../http/fields';
import { languageOf } from '../../http/language';
import { NOT_FOUND } from '../../http/problems';
import type { Write } from '../../services';
import { checkVersion, versionField } from '../../services/editing/version';
import type { Routes } from '../../services/feature';
import { withAllowance } from '../../services/rate-limits/rate-limits';
import { isDeliverable } from '../../system/mail-address';
import { mailAskedBy } from './limits';
import { returnField } from './link-url';
import { warnOldAddress } from './password-change';
import { EMAIL_TAKEN, INVALID_EMAIL } from './problems';
import { findAccountByEmail, moveAccount, presentUser, readAccount, updateAccount } from './queries';
import { mailLink } from './verification';

const isNewTo = (account: Account, address: string): boolean =>
  address !== account.email && address !== account.pendingEmail;

const profileEdit = z
  .object({ name: text(MAX_LENGTH.name), email: knownEmail })
  .partial()
  .extend({ ...versionField, ...returnField });

/** Sending the present address cancels a pending one; sending the pending one keeps it. */
function changesNothing(account: Account, { name, email: address }: z.infer<typeof profileEdit>): boolean {
  const isSameAddress = address === undefined || address === (account.pendingEmail ?? account.email);
  return isSameAddress && (name ?? account.name) === account.name;
}

/** A verified address keeps working until its successor is proved, so a typo locks nobody out. */
async function changeAddress(tx: Write, account: Account, address: string, from?: string): Promise<void> {
  if (address === account.email) await updateAccount(tx, account.id, { pendingEmail: null });
  if (!isNewTo(account, address)) return;
  if (!isDeliverable(address)) throw new ApiError(INVALID_EMAIL, { field: 'email' });
  if (await findAccountByEmail(tx, address)) throw new ApiError(EMAIL_TAKEN, { field: 'email' });

  if (account.emailVerifiedAt) {
    await updateAccount(tx, account.id, { pendingEmail: address });
    await warnOldAddress(tx, account, address);
  } else {
    await moveAccount(tx, account, { email: address });
    await revokeLinks(tx, account.id, address);
  }
  await mailLink(tx, account.id, address, from);
}

/** Each visit reads the member's user, so mails follow the language of the last visit. */
async function followLanguage(db: Database, request: FastifyRequest): Promise<Account> {
  const account = await readAccount(db, request.caller.id);
  const language = languageOf(request);
  const isAskedFor = request.headers['accept-language']?.toLowerCase().includes(language);
  return isAskedFor && language !== account.language ? updateAccount(db, account.id, { language }) : account;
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
      async (request) => presentUser(services, await followLanguage(db, request)),
    );
  }

  api.route({
    method: UPDATE_METHODS,
    url: '/users/:id',
    config: { access: 'signed-in' },
    schema: {
      summary: 'Change your name or address; 409 if either changed since `updated_at`',
      params: idParams,
      querystring: methodOverride,
      body: profileEdit,
      response: { 200: userSchema },
    },
    handler: async (request) => {
      const { caller, body } = request;
      if (request.params.id !== caller.id) throw new ApiError(NOT_FOUND);
      const isMailed = body.email !== undefined && isNewTo(await readAccount(db, caller.id), body.email);
      await withAllowance(services, isMailed ? mailAskedBy(request) : [], () =>
        writeAs(services, caller, async (tx, account) => {
          if (changesNothing(account, body)) return;
          checkVersion(account, body);
          await updateAccount(tx, caller.id, {
            name: body.name ?? account.name,
            language: languageOf(request),
          });
          if (body.email !== undefined) await changeAddress(tx, account, body.email, body.redirected_from);
        }),
      );
      return presentUser(services, await readAccount(db, caller.id));
    },
  });

  api.post(
    '/user/preferences',
    {
      config: { access: 'signed-in' },
      schema: {
        summary: 'Choose whether you are mailed about unread messages',
        body: z.object({ unread_mail: z.boolean(requiredIfAbsent) }),
        response: { 200: userSchema },
      },
    },
    async ({ caller, body }) =>
      writeAs(services, caller, async (tx) =>
        presentUser(
          { ...services, db: tx },
          await updateAccount(tx, caller.id, { unreadMail: body.unread_mail }),
        ),
      ),
  );

  done();
};

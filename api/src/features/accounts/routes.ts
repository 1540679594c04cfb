import { MAX_LENGTH } from '@bouture/shared/contract';
import { loginSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { closeSession, openSession } from '../../auth/sessions';
import { writeAs } from '../../auth/write-as';
import { transact } from '../../database/transaction';
import { ApiError } from '../../http/api-error';
import { confirmationSchema, email, knownEmail, noContent, text } from '../../http/fields';
import { languageOf } from '../../http/language';
import type { Routes } from '../../services/feature';
import { networkOf } from '../../http/network';
import { refund, spend, withAllowance } from '../../services/rate-limits/rate-limits';
import { FAILED_LOGINS, loginOf, mailAskedBy, REFUSED_SIGN_UPS, SIGN_UPS } from './limits';
import { returnField } from './link-url';
import { hashPassword, isPassword, newPassword, secret } from './passwords';
import { EMAIL_NOT_YOURS, EMAIL_TAKEN, WRONG_CREDENTIALS } from './problems';
import { createAccount, findAccountByEmail, lockAccount, presentUser, updateAccount } from './queries';
import { addressToVerify, mailLink, verifyEmail } from './verification';

const CONFIRMATIONS = {
  verified: { fr: 'Votre adresse e-mail est confirmée.', en: 'Your email address is verified.' },
  sent: { fr: 'Un nouveau lien vous a été envoyé.', en: 'A new link has been sent to you.' },
};

export const accountRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.post(
    '/users',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Register, and get the verification link by mail',
        body: z.object({ name: text(MAX_LENGTH.name), email, password: newPassword, ...returnField }),
        response: { 201: loginSchema },
      },
    },
    async (request, reply) => {
      const { password, redirected_from: from, ...profile } = request.body;
      const network = networkOf(request);
      const login = await withAllowance(services, [[SIGN_UPS, network]], async () => {
        // Before the hash, which a refusal would waste. The unique index still settles a tie.
        if (await findAccountByEmail(db, profile.email)) {
          await spend(services, REFUSED_SIGN_UPS, network);
          throw new ApiError(EMAIL_TAKEN, { field: 'email' });
        }
        const passwordHash = await hashPassword(password);
        return transact(services, async (tx) => {
          const account = await createAccount(tx, {
            ...profile,
            passwordHash,
            language: languageOf(request),
          });
          await mailLink(tx, account.id, account.email, from);
          return {
            token: await openSession(tx, account.id),
            user: await presentUser({ ...services, db: tx }, account),
          };
        });
      });
      return reply.code(201).send(login);
    },
  );

  api.post(
    '/users/login',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Log in',
        body: z.object({ email: knownEmail, password: secret }),
        response: { 200: loginSchema },
      },
    },
    async (request) => {
      // Counted as failed until it succeeds, or guesses sent together would all get through.
      const subject = loginOf(request.body.email, request);
      await spend(services, FAILED_LOGINS, subject);
      const account = await findAccountByEmail(db, request.body.email);
      const isRight = await isPassword(request.body.password, account?.passwordHash);
      if (!account || !isRight) throw new ApiError(WRONG_CREDENTIALS);
      await refund(services, FAILED_LOGINS, subject);
      const token = await db.transaction(async (tx) => {
        // The password may have been changed, or the account deleted, while it was being checked.
        const { passwordHash } = await lockAccount(tx, account.id);
        if (passwordHash !== account.passwordHash) throw new ApiError(WRONG_CREDENTIALS);
        await updateAccount(tx, account.id, { language: languageOf(request) });
        return openSession(tx, account.id);
      });
      const suspension = account.suspendedAt ? { reason: account.suspensionReason } : undefined;
      return { token, user: await presentUser(services, account), suspension };
    },
  );

  api.post(
    '/users/logout',
    {
      config: { access: 'signed-in', evenIfSuspended: true },
      schema: { summary: 'Revoke the token', response: { 204: noContent } },
    },
    async ({ caller }, reply) => {
      await transact(services, (tx) => closeSession(tx, caller.sessionId));
      return reply.code(204).send();
    },
  );

  api.post(
    '/verify-email',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Verify an address with the token of its link',
        body: z.object({ token: secret }),
        response: { 200: confirmationSchema },
      },
    },
    async (request) => {
      await verifyEmail(services, request.body.token);
      return { message: CONFIRMATIONS.verified[languageOf(request)] };
    },
  );

  api.post(
    '/resend-activation',
    {
      config: { access: 'signed-in' },
      schema: {
        summary: 'Mail a new link to your unverified or pending address',
        body: z.object({ email: knownEmail, ...returnField }),
        response: { 200: confirmationSchema },
      },
    },
    async (request) => {
      const language = languageOf(request);
      const account = await updateAccount(db, request.caller.id, { language });
      if (![account.email, account.pendingEmail].includes(request.body.email)) {
        throw new ApiError(EMAIL_NOT_YOURS, { field: 'email' });
      }
      const address = addressToVerify(account);
      if (address === null) return { message: CONFIRMATIONS.verified[language] };
      await withAllowance(services, mailAskedBy(request), () =>
        writeAs(services, request.caller, (tx) =>
          mailLink(tx, account.id, address, request.body.redirected_from),
        ),
      );
      return { message: CONFIRMATIONS.sent[language] };
    },
  );

  done();
};

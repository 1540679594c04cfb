import { setTimeout } from 'node:timers/promises';
import { userSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { confirmationSchema, knownEmail, noContent } from '../../http/fields';
import { languageOf } from '../../http/language';
import type { Routes } from '../../services/feature';
import { networkOf } from '../../http/network';
import { forgive, withAllowance } from '../../services/rate-limits/rate-limits';
import { confirmPassword } from './confirm-password';
import { FAILED_LOGINS, loginOf, RESET_MAILS, RESET_REQUESTS, WRONG_PASSWORDS } from './limits';
import { returnField } from './link-url';
import { changePassword, mailResetLink, readResetLink, resetPassword } from './password-change';
import { newPassword, secret } from './passwords';
import { presentUser } from './queries';

/** Far longer than it takes to queue a mail, so that the wait does not tell who has an account. */
export const RESET_ANSWER_MILLISECONDS = 200;

const CONFIRMATIONS = {
  sent: {
    fr: 'Si un compte utilise cette adresse, un lien vient d’y être envoyé.',
    en: 'If an account uses this address, a link has just been sent to it.',
  },
  reset: { fr: 'Votre mot de passe a été changé.', en: 'Your password has been changed.' },
};

export const passwordRoutes: Routes = (api, services, done) => {
  api.post(
    '/forgot-password',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Get a link to choose a new password; the answer is the same for any address',
        body: z.object({ email: knownEmail, ...returnField }),
        response: { 200: confirmationSchema },
      },
    },
    async (request) => {
      const { email: address, redirected_from: from } = request.body;
      await withAllowance(
        services,
        [
          [RESET_MAILS, address],
          [RESET_REQUESTS, networkOf(request)],
        ],
        () => Promise.all([setTimeout(RESET_ANSWER_MILLISECONDS), mailResetLink(services, address, from)]),
      );
      return { message: CONFIRMATIONS.sent[languageOf(request)] };
    },
  );

  api.post(
    '/reset-password/check',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Learn whether a link to choose a password still works, without spending it',
        body: z.object({ token: secret }),
        response: { 204: noContent },
      },
    },
    async ({ body }, reply) => {
      await readResetLink(services.db, body.token);
      return reply.code(204).send();
    },
  );

  api.post(
    '/reset-password',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Choose a new password with the token of its link, and end every login',
        body: z.object({ token: secret, password: newPassword }),
        response: { 200: confirmationSchema },
      },
    },
    async (request) => {
      const account = await resetPassword(services, request.body.token, request.body.password);
      // The wrong guesses that led to this reset must not lock the member out now.
      await forgive(services, FAILED_LOGINS, loginOf(account.email, request));
      await forgive(services, WRONG_PASSWORDS, account.id);
      return { message: CONFIRMATIONS.reset[languageOf(request)] };
    },
  );

  api.post(
    '/user/password',
    {
      config: { access: 'signed-in' },
      schema: {
        summary: 'Change your password, and end your other logins',
        body: z.object({ current_password: secret, password: newPassword }),
        response: { 200: userSchema },
      },
    },
    async ({ caller, body }) => {
      await confirmPassword(services, caller.id, body.current_password, 'current_password');
      return presentUser(services, await changePassword(services, caller, body.password));
    },
  );

  done();
};

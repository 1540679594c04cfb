import { z } from 'zod';
import type { Database } from '../../database/database';
import { ApiError } from '../../http/api-error';
import { noContent } from '../../http/fields';
import type { Services } from '../../services';
import type { Routes } from '../../services/feature';
import { isSigned, sign } from '../../system/signing';
import { secret } from './passwords';
import { INVALID_UNSUBSCRIBE_LINK } from './problems';

declare module '../../services/feature' {
  interface Feature {
    /** By the name of each kind of mail that a member can decline, what stops it. A name is in sent mails for good. */
    mailingLists?: Record<string, (db: Database, userId: number) => Promise<unknown>>;
  }
}

/** It needs no login and never expires, so it can do nothing but stop one kind of mail. */
export function unsubscribeUrl({ secrets, siteUrl }: Services, list: string, userId: number): string {
  const subject = `${list}.${userId}`;
  return `${siteUrl()}/api/unsubscribe?token=${subject}.${sign(secrets.mail, subject)}`;
}

const querystring = z.object({ token: secret });

export const unsubscribeRoutes: Routes = (api, { db, secrets, features }, done) => {
  const lists = new Map(features.flatMap(({ mailingLists = {} }) => Object.entries(mailingLists)));

  api.post(
    '/unsubscribe',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Stop one kind of mail, with the token of its link (RFC 8058)',
        consumes: ['application/x-www-form-urlencoded', 'multipart/form-data', 'application/json'],
        querystring,
        response: { 204: noContent },
      },
    },
    async ({ query }, reply) => {
      const [list = '', userId, signature = ''] = query.token.split('.');
      const stop = lists.get(list);
      if (!stop || !isSigned(secrets.mail, `${list}.${userId ?? ''}`, signature))
        throw new ApiError(INVALID_UNSUBSCRIBE_LINK);
      await stop(db, Number(userId));
      return reply.code(204).send();
    },
  );

  // Mail scanners open every link, so opening this one stops nothing.
  api.get(
    '/unsubscribe',
    {
      config: { access: 'public' },
      schema: { summary: 'Go to the page that offers it', querystring, response: { 302: noContent } },
    },
    ({ query }, reply) => reply.redirect(`/auth/unsubscribe?${new URLSearchParams(query).toString()}`),
  );

  done();
};

import { postAnswerSchema } from '@bouture/shared/contract/schemas';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { transact } from '../../database/transaction';
import { ApiError } from '../../http/api-error';
import { idParams, requiredIfAbsent, text } from '../../http/fields';
import type { Routes } from '../../services/feature';
import { hashToken } from '../../system/signing';
import { OWNER_NOT_SUSPENDED } from '../announces/listed';
import { setAvailability } from '../announces/posting';
import { announces } from '../announces/tables';
import { OUTDATED_LINK } from './problems';

export const answerRoutes: Routes = (api, services, done) => {
  api.post(
    '/announces/:id/answer',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Say whether an old post is still current, with the token of the mail that asked',
        params: idParams,
        body: z.object({ token: text(100), answer: z.enum(['yes', 'no'], requiredIfAbsent) }),
        response: { 200: postAnswerSchema },
      },
    },
    ({ params, body }) =>
      transact(services, async (tx) => {
        const answerHash = hashToken(body.token);
        const [post] = await tx
          .select()
          .from(announces)
          .where(and(eq(announces.id, params.id), eq(announces.answerHash, answerHash), OWNER_NOT_SUSPENDED))
          .for('update');
        if (!post) throw new ApiError(OUTDATED_LINK);
        const stillThere = post.availability === 'given' ? 'available' : post.availability;
        // The links go on working, so that one click undoes another, or that of a mail scanner.
        await setAvailability(tx, post, body.answer === 'yes' ? stillThere : 'given', { answerHash });
        return { title: post.title, kind: post.kind };
      }),
  );

  done();
};

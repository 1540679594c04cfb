import { z } from 'zod';
import { ApiError } from '../../http/api-error';
import { NOT_FOUND } from '../../http/problems';
import type { Routes } from '../../services/feature';
import { isReleased } from '../../services/pictures/lifecycle';
import { isValidPass, signedPicturePath } from '../../services/pictures/paths';
import { pictureWidth, readPicture } from '../../services/pictures/serving';
import { HOUR } from '../../system/durations';

/** For moderators alone, whose right to it must not long outlast the report. */
export function evidencePath(secret: string, key: string): string {
  return signedPicturePath(secret, `reported/${key}`, HOUR);
}

export const evidenceRoutes: Routes = (pictures, { db, store, secrets }, done) => {
  pictures.get(
    '/reported/:audience/:name/:expires/:signature.webp',
    {
      schema: {
        params: z.object({
          audience: z.string(),
          name: z.string(),
          expires: z.string(),
          signature: z.string(),
        }),
        querystring: z.object({ w: pictureWidth }),
      },
    },
    async ({ params, query }, reply) => {
      const key = `${params.audience}/${params.name}`;
      if (!isValidPass(secrets.pictures, `reported/${key}`, params) || (await isReleased(db, key)))
        throw new ApiError(NOT_FOUND);
      return reply.type('image/webp').send(await readPicture(store, key, query.w));
    },
  );

  done();
};

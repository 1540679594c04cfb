import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Given } from '../../database/prepared';
import { ApiError } from '../../http/api-error';
import { NOT_FOUND } from '../../http/problems';
import type { Routes } from '../../services/feature';
import { isReleased } from '../../services/pictures/lifecycle';
import { isValidPass } from '../../services/pictures/paths';
import { pictureName, pictureWidth, readPicture, sendPicture } from '../../services/pictures/serving';
import { messages } from './tables';

const selectKept = prepared((db, { key }: Given<{ key: string }>) =>
  db.select({ id: messages.id }).from(messages).where(eq(messages.reportedPicture, key)),
);

export const chatPictureRoutes: Routes = (pictures, { db, store, secrets }, done) => {
  pictures.get(
    '/chat/:name/:expires/:signature.webp',
    {
      schema: {
        params: z.object({ name: pictureName, expires: z.string(), signature: z.string() }),
        querystring: z.object({ w: pictureWidth }),
      },
    },
    async ({ params, query }, reply) => {
      const key = `chat/${params.name}`;
      if (!isValidPass(secrets.pictures, key, params) || (await isReleased(db, key)))
        throw new ApiError(NOT_FOUND);
      // The other party still holds a valid path to a picture that is kept only as evidence.
      if ((await selectKept(db, { key })).length > 0) throw new ApiError(NOT_FOUND);
      return sendPicture(reply, 'private', await readPicture(store, key, query.w));
    },
  );

  done();
};

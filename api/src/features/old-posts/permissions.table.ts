import { eq } from 'drizzle-orm';
import { hashToken } from '../../system/signing';
import type { Prepare, Row } from '../../testing/guards/table';
import { ownersPost } from '../announces/permissions.table';
import { announces } from '../announces/tables';

const answer =
  (token: string): Prepare =>
  async (scene) => {
    const { id } = await ownersPost(scene, 'accepted');
    await scene.site.services.db
      .update(announces)
      .set({ answerHash: hashToken('mailed') })
      .where(eq(announces.id, id));
    return { params: { id }, body: { token, answer: 'no' } };
  };

// prettier-ignore
export const rows: Row[] = [
  //                                                  guest unver. susp. stranger owner moder.
  ['POST /announces/{id}/answer',                     200,  200,   200,  200,     200,  200, answer('mailed')],
  ['POST /announces/{id}/answer with another token',  422,  422,   422,  422,     422,  422, answer('guessed')],
];

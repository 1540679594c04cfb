import { announceSchema, postFieldsSchema } from '@bouture/shared/contract/schemas';
import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { translated } from '../../http/language';
import { eachRow, exportedTime, exportSection, type PersonalData } from '../accounts/personal-data';
import { fieldsOf } from './fields';
import { isPublic } from './listed';
import { photosOf } from './photos';
import { deletePosts } from './posting';
import { announces } from './tables';

/** A statement takes only so many parameters. */
const DELETED_AT_ONCE = 1000;

const postSchema = z.object({
  id: z.int(),
  ...postFieldsSchema.shape,
  ...announceSchema.pick({
    kind: true,
    images: true,
    availability: true,
    status: true,
    rejection_reason: true,
  }).shape,
  plant: z.string().nullable(),
  plant_choice: z.string(),
  insee_code: z.string().nullable(),
  created_at: exportedTime,
  updated_at: exportedTime,
  published_at: exportedTime.nullable(),
  expired_at: exportedTime.nullable(),
});

const postsSection = exportSection({
  key: 'announces',
  title: translated('Annonces', 'Posts'),
  schema: postSchema,
  read: (db, { id: userId, suspendedAt }, locate) =>
    eachRow(
      (after) =>
        db
          .select()
          .from(announces)
          .where(and(eq(announces.userId, userId), gt(announces.id, after)))
          .orderBy(announces.id),
      (post) => ({
        id: post.id,
        kind: post.kind,
        ...fieldsOf(post),
        plant: post.plant,
        plant_choice: post.plantChoice,
        insee_code: post.town,
        images: photosOf(post).map((key) =>
          locate(key, isPublic({ ...post, ownerSuspendedAt: suspendedAt }) ? undefined : post.photoSecret),
        ),
        availability: post.availability,
        status: post.status,
        rejection_reason: post.rejectionReason,
        created_at: post.createdAt,
        updated_at: post.updatedAt,
        published_at: post.publishedAt,
        expired_at: post.expiredAt,
      }),
    ),
  show: (post, { tag, photo, when }) => [
    tag('h3', post.title),
    tag('small', when(post), `${post.postal_code} ${post.city}`, post.country),
    tag('p', post.description),
    ...post.images.map(photo),
  ],
});

export const postsPersonalData: PersonalData = {
  tables: {
    announces: { export: { as: 'announces' }, deletion: 'erased' },
  },
  sections: [postsSection],
  async erase(tx, { id }) {
    const posts = await tx
      .select({ id: announces.id, picture: announces.picture, morePictures: announces.morePictures })
      .from(announces)
      .where(eq(announces.userId, id))
      .for('update');
    for (let first = 0; first < posts.length; first += DELETED_AT_ONCE)
      await deletePosts(tx, posts.slice(first, first + DELETED_AT_ONCE));
  },
};

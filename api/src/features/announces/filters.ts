// What the list, the map and an alert have in common.
import { CATEGORIES, MAX_LENGTH, MAX_RADIUS_KM, POST_KINDS } from '@bouture/shared/contract';
import type { SQL } from 'drizzle-orm';
import { z } from 'zod';
import { ApiError } from '../../http/api-error';
import { integer, optional, textOrEmpty } from '../../http/fields';
import { searchQuery } from '../../services/search/query';
import { townsWithin } from '../places/distance';
import { findOrigin } from '../places/locate';
import type { Town } from '../places/towns';
import { isIn } from './narrowing';
import { NEAR_MISSING, UNKNOWN_PLACE } from './problems';

export const kindField = { kind: optional(z.enum(POST_KINDS)).describe('`offer` by default') };

export const filterFields = {
  ...kindField,
  q: searchQuery,
  category: optional(z.enum(CATEGORIES)),
  near: optional(textOrEmpty(MAX_LENGTH.near)).describe('A French postal code, a town’s name, or both'),
  radius_km: optional(integer(1, MAX_RADIUS_KM)),
};

export type Filters = z.infer<z.ZodObject<typeof filterFields>>;

export function originOf(near: string | undefined): Town {
  if (!near) throw new ApiError(NEAR_MISSING, { field: 'near' });
  const origin = findOrigin(near);
  if (!origin) throw new ApiError(UNKNOWN_PLACE, { field: 'near' });
  return origin;
}

/** Where a search starts from, if it says, and the posts within its radius, if it has one. */
export function areaOf({ near, radius_km: radius }: Filters): {
  origin: Town | undefined;
  region: SQL | undefined;
} {
  const origin = near || radius ? originOf(near) : undefined;
  return { origin, region: origin && radius ? isIn(townsWithin(origin, radius)) : undefined };
}

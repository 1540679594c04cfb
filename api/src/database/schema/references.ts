/* eslint-disable @typescript-eslint/explicit-function-return-type -- Drizzle infers rows from these builders. */
import { integer } from 'drizzle-orm/pg-core';
import { users } from './users';

export const member = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

// A chat outlives its members, whose rows therefore stay.
export const party = () =>
  integer()
    .notNull()
    .references(() => users.id);

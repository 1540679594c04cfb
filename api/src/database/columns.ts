/* eslint-disable @typescript-eslint/explicit-function-return-type -- Drizzle infers rows from these builders. */
import { customType, integer, timestamp } from 'drizzle-orm/pg-core';

export const id = () => integer().primaryKey().generatedByDefaultAsIdentity();

// Milliseconds, like a Date, so that a time survives the round trip through a cursor.
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const now = () => instant().notNull().defaultNow();

/** Of the rules by which the row's text was read: see services/search/terms.ts. */
export const edition = () => integer().notNull().default(0);

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

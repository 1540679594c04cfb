import { DrizzleQueryError } from 'drizzle-orm';

/** What the log keeps of an error. A failed query's own message lists its values, which are private. */
export function describeError(error: Error): {
  type: string;
  message: string;
  stack: string;
  query?: string;
} {
  if (error instanceof DrizzleQueryError) {
    return { ...describeError(error.cause ?? new Error('The query failed')), query: error.query };
  }
  return { type: error.name, message: error.message, stack: error.stack ?? '' };
}

import { appNameSchema } from './manifest';
import type { ReleaseStore } from './store';

export const DEFAULT_TOKEN_NAME = 'default';

/** What the store keeps of a deploy token. One that has ended is kept too, so that its holder is told why. */
export interface Token {
  app: string;
  name: string;
  hash: string;
  previewOnly?: boolean | undefined;
  issuedAt?: string | undefined;
  /** The name of the token that asked for this one. */
  issuedBy?: string | undefined;
  expiresAt?: string | undefined;
  revokedAt?: string | undefined;
}

export const TOKENS = 'tokens';

async function readTokensOf(store: ReleaseStore, app: string): Promise<Token[]> {
  const text = (await store.records.read(`${TOKENS}/${app}`)) ?? '[]';
  try {
    return JSON.parse(text) as Token[];
  } catch {
    // Version 1.0.0 stored one bare hash. A damaged file reads as a hash that no token has.
    return [{ app, name: DEFAULT_TOKEN_NAME, hash: text }];
  }
}

/** The tokens of one app or of all, each app's oldest first. */
export async function readTokens(store: ReleaseStore, only?: string): Promise<Token[]> {
  const names = await store.records.list(TOKENS);
  const apps = names.filter((name) => name === (only ?? name) && appNameSchema.safeParse(name).success);
  return (await Promise.all(apps.map((app) => readTokensOf(store, app)))).flat();
}

/** Call it with the store locked. */
export function writeTokens(store: ReleaseStore, app: string, tokens: Token[]): Promise<void> {
  return store.records.update(`${TOKENS}/${app}`, () => JSON.stringify(tokens));
}

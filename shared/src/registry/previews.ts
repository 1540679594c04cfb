/** Served beside the registry. Only a pinned tab and the standalone frame fetch it. */
export const PREVIEWS_FILE = 'previews.json';

/** A build that opens under a name, for those who have its link. */
export interface Preview {
  app: string;
  name: string;
  version: string;
  expiresAt: string;
}

/** Readers ignore the fields that they do not know. */
export interface Previews {
  format: 1;
  previews: Preview[];
}

/** A typed name as it is stored and linked: "PR #12" is `pr-12`, and "feature/Été" is `feature-ete`. */
export function plainName(typed: string): string {
  const unaccented = typed.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return (unaccented.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

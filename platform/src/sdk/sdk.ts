/** All that a remote needs to leave the checkout. The site's package holds it as `dist/sdk.json`. */
export interface Sdk {
  version: string;
  /** Bouture's own packages: each one's file name, and its tarball in base64. */
  packages: Record<string, { file: string; tarball: string }>;
  /** The third parties that a project imports or runs itself, at the versions that the site is built with. */
  pins: Record<string, string>;
  overrides: Record<string, string>;
  /** The lockfile's entries for third parties, so that a new project installs what the site was tested with. */
  locked: Record<string, { name?: string; version: string; link?: true }>;
  /** The text of each file of a new remote. */
  template: Record<string, string>;
  /** The site's own apps, and the first segments of the paths that a new remote cannot have. */
  taken: { apps: string[]; segments: string[] };
}

import type { Release } from '@bouture/shared/registry';

export const RELEASE_PATH_BLANK = '%RELEASE%/';
export const REGISTRY_BLANK = '%REGISTRY%';

/** Fills in a host's page template. `releasePath` ends with a slash. */
export function renderPage(template: string, releasePath: string, registry: object): string {
  // No "<" survives, so a menu label cannot close the script element.
  const json = JSON.stringify(registry).replaceAll('<', '\\u003c');
  return template.replaceAll(RELEASE_PATH_BLANK, releasePath).replace(REGISTRY_BLANK, () => json);
}

/** Only the server reads a route's document, so no browser is sent one. */
export function withoutDocuments(release: Release): Release {
  return { ...release, routes: release.routes.map((route) => ({ ...route, document: undefined })) };
}

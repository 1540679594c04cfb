export const RELEASE_PATH_BLANK = '%RELEASE%/';
export const REGISTRY_BLANK = '%REGISTRY%';

/** Fills in a host's page template. `releasePath` ends with a slash. */
export function renderPage(template: string, releasePath: string, registry: object): string {
  // No "<" survives, so a menu label cannot close the script element.
  const json = JSON.stringify(registry).replaceAll('<', '\\u003c');
  return template.replaceAll(RELEASE_PATH_BLANK, releasePath).replace(REGISTRY_BLANK, () => json);
}

import {
  LOAD_TIMEOUT_MS,
  MANIFEST_FILE,
  plainName,
  PREVIEWS_FILE,
  releaseOf,
  releaseUrl,
  SHELL,
  type Preview,
  type Previews,
  type Registry,
  type Release,
} from '../../registry';

export interface FetchedRelease {
  release: Release;
  /** The preview's name, when the release is one. */
  preview?: string;
}

const get = (url: string): Promise<Response> => fetch(url, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });

async function fetchManifest(app: string, version: string): Promise<Release> {
  const response = await get(releaseUrl(app, version, MANIFEST_FILE));
  return releaseOf((await response.json()) as Parameters<typeof releaseOf>[0]);
}

async function fetchPreview(app: string, wanted: string): Promise<Preview | undefined> {
  const response = await get(`/${PREVIEWS_FILE}`);
  const { previews } = (await response.json()) as Previews;
  // The file keeps an expired preview until the next command, and this browser's clock may be late.
  const now = Math.max(Date.now(), Date.parse(response.headers.get('date') ?? '') || 0);
  return previews.find(
    (preview) =>
      preview.app === app &&
      (preview.name === plainName(wanted) || preview.version === wanted) &&
      Date.parse(preview.expiresAt) > now,
  );
}

/**
 * A remote's live, previous or candidate release, by its version; or a preview, by its name or its version.
 * No release is fetched that the site does not list.
 */
export async function fetchRelease(
  { apps }: Registry,
  app: string,
  wanted: string,
): Promise<FetchedRelease | undefined> {
  const entry = app !== SHELL && Object.hasOwn(apps, app) ? apps[app] : undefined;
  const served = [entry, entry?.candidate].find((known) => known?.version === wanted);
  if (served) return { release: served };
  try {
    if (wanted === entry?.previous) return { release: await fetchManifest(app, wanted) };
    const preview = await fetchPreview(app, wanted);
    return preview && { release: await fetchManifest(app, preview.version), preview: preview.name };
  } catch {
    return undefined;
  }
}

import type { Registry } from '../../registry';

const TIMEOUT_MS = 2000;

/** The site's registry as it is now. Undefined when the site cannot be reached. */
export async function fetchRegistry(): Promise<Registry | undefined> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch('/registry.json', { cache: 'no-cache', signal });
    return response.ok ? ((await response.json()) as Registry) : undefined;
  } catch {
    return undefined;
  }
}

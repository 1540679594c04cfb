import { fetchRelease } from '@bouture/shared/host';
import { LOAD_TIMEOUT_MS, PERSONAS_PATH } from '@bouture/shared/registry';
import type { Registry, Release, Standalone } from '@bouture/shared/registry';
import { createContext, use } from 'react';

/** The one release that the frame shows. */
export interface Subject {
  app: string;
  release: Release;
  /** Where the frame's own paths start; empty under `bouture standalone`. */
  basename: string;
  /** Undefined when the release is not on a site. */
  standing?: 'live' | 'previous' | 'candidate' | 'preview';
  /** The preview's name, when the release is one. */
  preview?: string;
  personas?: Standalone['personas'];
  registry: Registry;
}

async function fetchPersonas(): Promise<Subject['personas']> {
  try {
    const response = await fetch(PERSONAS_PATH, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
    return ((await response.json()) as Pick<Standalone, 'personas'>).personas;
  } catch {
    return undefined;
  }
}

function standingOf({ apps }: Registry, app: string, version: string): Subject['standing'] {
  if (version === apps[app]?.version) return 'live';
  return version === apps[app]?.candidate?.version ? 'candidate' : 'previous';
}

/** From the page's registry under `bouture standalone`, and from the address on a site. */
export async function findSubject(
  registry: Registry & { standalone?: Standalone },
): Promise<Subject | undefined> {
  if (registry.standalone) {
    const release = registry.apps[registry.standalone.app];
    return release && { ...registry.standalone, release, basename: '', registry };
  }
  const [basename = '', app = '', segment = ''] =
    /^\/releases\/([^/]+)\/([^/]+)\/standalone/.exec(location.pathname) ?? [];
  // Unlike decodeURIComponent, this never throws on a mistyped address.
  const wanted = new URLSearchParams(`name=${segment}`).get('name') ?? '';
  const [found, personas] = await Promise.all([fetchRelease(registry, app, wanted), fetchPersonas()]);
  const standing = found?.preview ? 'preview' : standingOf(registry, app, wanted);
  return found && { ...found, app, basename, standing, personas, registry };
}

/** No remote's route can start with an underscore. The last slash keeps a dotted name from reading as a file. */
export function slotPath(name: string): string {
  return `/_slots/${name}/`;
}

export function firstPath({ routes, slots }: Release): string {
  const [slot] = Object.keys(slots);
  return routes.find(({ path }) => !path.includes(':'))?.path ?? (slot ? slotPath(slot) : '/');
}

export const SubjectContext = createContext<Subject | null>(null);

export function useSubject(): Subject {
  const subject = use(SubjectContext);
  if (!subject) throw new Error('This component must be rendered by the standalone frame.');
  return subject;
}

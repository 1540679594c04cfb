import { fetchRelease } from '@bouture/shared/host';
import type { Registry, Release, Standalone } from '@bouture/shared/registry';
import { createContext, use } from 'react';

/** The one release that the frame shows. */
export interface Subject {
  app: string;
  release: Release;
  /** Where the frame's own paths start; empty under `bouture standalone`. */
  basename: string;
  /** Undefined when the release is not on a site. */
  standing?: 'live' | 'previous' | 'candidate';
  personas?: Standalone['personas'];
  registry: Registry;
}

/** From the page's registry under `bouture standalone`, and from the address on a site. */
export async function findSubject(
  registry: Registry & { standalone?: Standalone },
): Promise<Subject | undefined> {
  if (registry.standalone) {
    const release = registry.apps[registry.standalone.app];
    return release && { ...registry.standalone, release, basename: '', registry };
  }
  const [basename = '', app = '', version = ''] =
    /^\/releases\/([^/]+)\/([^/]+)\/standalone/.exec(location.pathname) ?? [];
  const release = await fetchRelease(registry, app, version);
  const entry = registry.apps[app];
  const standing =
    version === entry?.version ? 'live' : version === entry?.candidate?.version ? 'candidate' : 'previous';
  return release && { app, release, basename, standing, registry };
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

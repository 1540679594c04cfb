import { LANGUAGES } from '@bouture/shared/contract';
import { SHELL } from '@bouture/shared/registry';
import satisfies from 'semver/functions/satisfies.js';
import type { Manifest } from './manifest';

/** First segments that the server answers, or the shell. */
export const RESERVED = ['api', 'releases', 'pictures', '404'];

const nameOf = ({ app, version }: Manifest): string => `${app} ${version}`;
const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

function missingMessages(release: Manifest): string[] {
  const all = new Set(Object.values(release.messages).flat());
  return LANGUAGES.flatMap((language) =>
    [...all]
      .filter((id) => !release.messages[language].includes(id))
      .map((id) => `${nameOf(release)} lacks the message "${id}" in ${language}.json`),
  );
}

function reservedRoutes(release: Manifest): string[] {
  return release.routes
    .filter(({ path }) => RESERVED.includes(segmentsOf(path)[0] ?? ''))
    .map(({ path }) => `${nameOf(release)} claims the route ${path}, which is reserved`);
}

/** What a remote takes at run time that a shell does not give. */
function unmetNeeds(remote: Manifest, shell: Manifest): string[] {
  return Object.entries(remote.requires).flatMap(([module, { range, imports }]) => {
    const given = shell.provides[module];
    if (!given) return [`needs ${module}, which ${nameOf(shell)} does not share: build ${remote.app} again`];
    if (!satisfies(given.version, range))
      return [`needs ${module} ${range}, but ${nameOf(shell)} has ${given.version}`];
    return imports
      .filter((name) => given.exports && !given.exports.includes(name))
      .map((name) => `imports ${name} from ${module}, which ${nameOf(shell)} lacks`);
  });
}

/** Whether one address could match both. */
function overlap(a: string, b: string): boolean {
  const [ours, theirs] = [segmentsOf(a), segmentsOf(b)];
  return (
    ours.length === theirs.length &&
    ours.every(
      (segment, index) =>
        segment === theirs[index] || segment.startsWith(':') || theirs[index]?.startsWith(':'),
    )
  );
}

function clashes(release: Manifest, other: Manifest): string[] {
  return release.routes.flatMap(({ path }) =>
    other.routes
      .filter((owned) => overlap(path, owned.path))
      .map((owned) => `${nameOf(release)} claims the route ${path}, but ${other.app} owns ${owned.path}`),
  );
}

/**
 * Why the `arriving` releases cannot be served with the `staying` ones.
 * A fault among those that stay is not reported: it must not hold up another team.
 */
export function incompatibilities(arriving: Manifest[], staying: Manifest[]): string[] {
  const served = [...arriving, ...staying];
  const shell = served.find(({ app }) => app === SHELL);
  if (!shell) return ['no shell is live: deploy the shell first'];

  const broken = (arriving.includes(shell) ? staying : []).flatMap((remote) =>
    unmetNeeds(remote, shell).map((need) => `${nameOf(shell)} would break ${nameOf(remote)}: it ${need}`),
  );
  const own = arriving.flatMap((release) => [
    ...unmetNeeds(release, shell).map((need) => `${nameOf(release)} ${need}`),
    ...missingMessages(release),
    ...reservedRoutes(release),
    ...served.filter(({ app }) => app !== release.app).flatMap((other) => clashes(release, other)),
  ]);
  return [...new Set([...broken, ...own])];
}

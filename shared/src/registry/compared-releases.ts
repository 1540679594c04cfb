import type { AppHealth, ReleaseHealth } from './health';

/** The live release, and beside it the canary; or else the last one that was taken away after it. */
export function comparedReleases({ releases }: AppHealth): ReleaseHealth[] {
  const live = releases.find(({ status }) => status === 'live');
  const [newest] = releases.filter(({ counts }) => counts.views > 0);
  const other =
    releases.find(({ percent }) => percent) ?? (newest?.status === 'rolled back' ? newest : undefined);
  return [live, other].filter((release) => release !== undefined);
}

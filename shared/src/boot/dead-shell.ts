import { BEACON_PATH, SHELL, type ReleaseNews } from '../registry';
import type { Boot } from './boot-state';

/** A shell whose script does not arrive, or throws as it starts, cannot say so itself. */
export function reportDeadShell(boot: Boot): void {
  addEventListener('load', () => {
    if (boot.started) return;
    const news: ReleaseNews = {
      app: SHELL,
      version: boot.releases[SHELL]?.version ?? '',
      views: 1,
      faults: [{ kind: 'load', name: 'Error', frames: [] }],
      vitals: {},
      judged: { views: 1, failed: true },
    };
    navigator.sendBeacon(BEACON_PATH, new Blob([JSON.stringify([news])], { type: 'application/json' }));
  });
}

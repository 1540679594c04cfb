import type { Artifact } from './artifact';
import { deriveSite } from './derive-site';
import { liveVersion } from './ledger';
import type { ReleaseStore } from './store';

export interface DeployOptions {
  ifNew?: boolean;
}

/** Publishes builds as one set, and says what became of each. */
export async function deploy(
  store: ReleaseStore,
  artifacts: Artifact[],
  options: DeployOptions,
): Promise<string[]> {
  return store.locked(async () => {
    const ledger = await store.readLedger();
    const before = JSON.stringify(ledger);
    const lines: string[] = [];
    for (const artifact of artifacts) {
      const { app: name, version } = artifact.manifest;
      const app = (ledger.apps[name] ??= { history: [], records: {} });
      const offeredBefore = options.ifNew && app.lastOffered === version;
      if (options.ifNew) app.lastOffered = version;
      if (offeredBefore || liveVersion(app) === version) {
        lines.push(`${name} ${version} is unchanged`);
        continue;
      }
      await store.addRelease(artifact);
      app.history = [...app.history.filter((other) => other !== version), version];
      app.records[version] = { publishedAt: new Date().toISOString() };
      lines.push(`${name} ${version} is live`);
    }
    if (JSON.stringify(ledger) !== before) await store.switchTo(ledger, await deriveSite(store, ledger));
    return lines;
  });
}

// The live releases, as a backup holds them. Every later version must read this form.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../refusal';
import { assembleArtifact, gatherMaps, mapFileOf, parseManifest, type Artifact } from './artifact';
import { commit } from './commit';
import { authorOf, Change } from './history';
import { FROM_PACKAGE, isTakenOver, knownApp, liveVersion, type AppLedger } from './ledger';
import type { ReleaseStore } from './store';
import { publish } from './transitions';

type Print = (line: string) => void;

const texts = z.record(z.string(), z.string());
const savedSchema = z.object({
  manifest: z.string(),
  /** In base 64. */
  files: texts,
  maps: texts,
  commit: z.string().optional(),
  seen: z.object({ local: z.array(z.string()), upload: z.array(z.string()) }),
});

type Saved = z.infer<typeof savedSchema>;
type Build = Saved & { artifact: Artifact };

async function save(store: ReleaseStore, name: string, version: string, app: AppLedger): Promise<Saved> {
  const { manifest, files } = await store.readRelease(name, version);
  const maps = await gatherMaps(manifest, (script) =>
    readFile(join(store.mapsOf(name, version), mapFileOf(script)), 'utf8').catch(() => undefined),
  );
  return {
    manifest: JSON.stringify(manifest),
    files: Object.fromEntries([...files].map(([file, content]) => [file, content.toString('base64')])),
    maps: Object.fromEntries(maps),
    commit: app.records[version]?.commit,
    seen: app.seen,
  };
}

/** A damaged release is named and left out: it must not cost the members' data its backup. */
export async function* saveReleases(
  store: ReleaseStore,
  print: Print,
): AsyncGenerator<{ name: string; bytes: Buffer }> {
  for (const [name, app] of Object.entries((await store.readLedger()).apps)) {
    const version = liveVersion(app);
    if (!version) continue;
    try {
      yield { name, bytes: Buffer.from(JSON.stringify(await save(store, name, version, app))) };
      print(`${name} ${version} is saved`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      print(`${name} is left out. ${error.message}`);
    }
  }
}

async function open(bytes: Buffer): Promise<Build> {
  const saved = savedSchema.parse(JSON.parse(bytes.toString()));
  const artifact = await assembleArtifact(
    parseManifest(saved.manifest, 'the backup'),
    (file) => Buffer.from(saved.files[file] ?? '', 'base64'),
    (script) => saved.maps[script],
  );
  return { ...saved, artifact };
}

/** Returns the lines to print, or the refusal. */
async function publishTogether(store: ReleaseStore, builds: Build[]): Promise<string[] | Refusal> {
  const change = new Change(await store.readLedger());
  const lines = builds.map(({ artifact: { manifest }, commit: source, seen }) =>
    change.apply(authorOf(undefined), 'restore', manifest.app, (ledger) => {
      const line = publish(ledger, manifest.app, manifest.version, { commit: source });
      // So that `deploy --if-new` goes on skipping the builds that it skipped.
      knownApp(ledger, manifest.app).seen = seen;
      return line;
    }),
  );
  try {
    await commit(
      store,
      change,
      builds.map(({ artifact }) => artifact),
    );
    return lines;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Publishes the saved apps, but for those that a team has already deployed to this store. */
export async function restoreReleases(store: ReleaseStore, saved: Buffer[], print: Print): Promise<void> {
  const { apps } = await store.readLedger();
  const builds: Build[] = [];
  for (const bytes of saved) {
    const build = await open(bytes);
    const { app } = build.artifact.manifest;
    if (isTakenOver(apps[app]) || (apps[app] && build.commit === FROM_PACKAGE))
      print(`${app} is left as this site has it`);
    else builds.push(build);
  }
  const together = await publishTogether(store, builds);
  if (!(together instanceof Refusal)) {
    for (const line of together) print(line);
    return;
  }
  // They are saved in the order of their first deploys, so each follows those that it needs.
  for (const build of builds) {
    const alone = await publishTogether(store, [build]);
    print(
      alone instanceof Refusal
        ? `${build.artifact.manifest.app} is not restored. ${alone.message}`
        : alone.join(),
    );
  }
}

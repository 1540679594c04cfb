import { resolve } from 'node:path';
import * as api from '@bouture/api';
import { readSettings, type Settings } from '@bouture/api/settings';
import { expectOwnApi } from '../calls/target-api';
import { openStore } from '../releases/open-store';
import { restoreReleases, saveReleases } from '../releases/saved-releases';

const count = ({ rows, pictureFiles }: Awaited<ReturnType<typeof api.backUp>>): string =>
  `${rows.toLocaleString('en')} rows and ${pictureFiles.toLocaleString('en')} picture files`;

async function* liveReleases(settings: Settings): ReturnType<typeof saveReleases> {
  const store = await openStore(settings, 'command');
  try {
    yield* saveReleases(store, console.log);
  } finally {
    await store.close();
  }
}

async function publishSaved(settings: Settings, saved: Buffer[]): Promise<void> {
  const store = await openStore(settings, 'owner');
  try {
    await expectOwnApi(store);
    await store.locked(() => restoreReleases(store, saved, console.log));
  } finally {
    await store.close();
  }
}

export async function backup(file: string, { releases = true }): Promise<void> {
  const settings = readSettings(process.env);
  const totals = await api.backUp(settings, resolve(file), {
    releases: releases ? liveReleases(settings) : undefined,
  });
  console.log(`Saved ${count(totals)} to ${resolve(file)}.`);
}

export async function restore(file: string, { releases = true }): Promise<void> {
  const settings = readSettings(process.env);
  const { createdAt, leftOut, ...totals } = await api.restore(settings, resolve(file), {
    takeReleases: releases ? (saved) => publishSaved(settings, saved) : undefined,
  });
  console.log(`Restored ${count(totals)}, as of ${createdAt}.`);
  if (leftOut.length > 0) console.log(`Left out, since Bouture did not create them: ${leftOut.join(', ')}.`);
}

export async function moderator(email: string, { revoke = false }): Promise<void> {
  console.log(await api.setModerator(readSettings(process.env), email, !revoke));
}

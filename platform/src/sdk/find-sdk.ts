import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import tar from 'tar-stream';
import { isCheckout, ownRoot } from '../build/project';
import { PREBUILT_SDK } from '../prebuilt';
import { packSdk } from './pack-sdk';
import type { Sdk } from './sdk';

/** The SDK of the checkout or the package that this command runs from. A project has none to give. */
export async function ownSdk(): Promise<Sdk | undefined> {
  if (existsSync(PREBUILT_SDK)) return JSON.parse(await readFile(PREBUILT_SDK, 'utf8')) as Sdk;
  return isCheckout(ownRoot()) ? packSdk(ownRoot()) : undefined;
}

/** The SDK in a tarball of the site's package; undefined for any other file. */
export async function sdkInTarball(file: string): Promise<Sdk | undefined> {
  const extract = tar.extract();
  // A failure destroys `extract`, and so surfaces in the loop.
  pipeline(createReadStream(file), createGunzip(), extract as unknown as Writable).catch(() => undefined);
  try {
    for await (const entry of extract) {
      if (entry.header.name === 'package/dist/sdk.json')
        return (await json(entry as AsyncIterable<Buffer>)) as Sdk;
      entry.resume();
    }
  } catch {
    // The file is no tarball, or is cut short.
  }
  return undefined;
}

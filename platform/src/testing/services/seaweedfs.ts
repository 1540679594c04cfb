import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { probeStorage, TEST_S3_KEYS, TEST_S3_READING_KEYS } from '@bouture/api/scratch-bucket';
import { startDaemon } from './daemon';
import { freePort } from './free-port';
import { findCondaProgram } from './programs';

const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** With identities, SeaweedFS checks every signature. */
const IDENTITIES = [
  { name: 'tests', credentials: [TEST_S3_KEYS], actions: ['Admin', 'Read', 'Write', 'List'] },
  { name: 'reader', credentials: [TEST_S3_READING_KEYS], actions: ['Read', 'List'] },
];

/** A new, empty S3 server on loopback, for `scratchBucket()`. */
export async function startSeaweedfs(): Promise<{ url: string; stop: () => Promise<void> }> {
  const ports = await Promise.all(PORT_FLAGS.map(freePort));
  const url = `http://127.0.0.1:${String(ports[PORT_FLAGS.indexOf('s3.port')])}`;
  const stop = await startDaemon({
    program: findCondaProgram('weed'),
    async args(folder) {
      await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: IDENTITIES }));
      return [
        'server',
        `-dir=${folder}`,
        '-ip=127.0.0.1',
        '-ip.bind=127.0.0.1',
        ...PORT_FLAGS.map((flag, index) => `-${flag}=${String(ports[index])}`),
        '-master.telemetry=false',
        // A lone master holds no election.
        '-master.peers=none',
        // Each bucket takes a volume.
        '-volume.max=1000',
        '-volume.minFreeSpace=0',
        '-filer.localSocket=filer.sock',
        '-s3',
        '-s3.config=s3.json',
        '-s3.ip.bind=127.0.0.1',
        '-s3.localSocket=s3.sock',
        '-s3.port.iceberg=0',
        '-s3.iam=false',
      ];
    },
    env: { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' },
    probe: () => probeStorage(url),
  });
  return { url, stop };
}

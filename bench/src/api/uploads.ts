import { setTimeout as pause } from 'node:timers/promises';
import { createMember, postPlant, startTestServer, throwawayData } from '@bouture/platform/testing/server';
import sharp from 'sharp';
import { format } from '../report';
import { median } from '../statistics';
import { atTeardown } from '../teardown';
import { get } from './http';
import type { Part } from './part';

const MEMBERS = 4;
const PHOTOS_EACH = 5;

/** Twelve megapixels of grain, which are at least as heavy to decode as a camera's photo. */
function cameraPhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const create = { width: 4032, height: 3024, channels: 3, background: 'green', noise } as const;
  return sharp({ create }).jpeg({ quality: 80 }).toBuffer();
}

/** How long a visitor waits for the list and a picture, while the server converts members' photos. */
export const measureUploads: Part = async () => {
  const { dataDir, remove } = await throwawayData();
  atTeardown(remove);
  const server = await startTestServer(dataDir, { args: ['start', '--demo', '--api-only'] });
  atTeardown(server.stop);
  const members = await Promise.all(Array.from({ length: MEMBERS }, () => createMember(server)));
  const { image } = await postPlant(server, await createMember(server));
  const photo = new File([new Uint8Array(await cameraPhoto())], 'photo.jpg');

  const uploads = Promise.all(
    members.flatMap((member) =>
      Array.from({ length: PHOTOS_EACH }, () => postPlant(server, member, { status: 'pending' }, photo)),
    ),
  );
  const waits: number[] = [];
  while (!(await Promise.race([uploads, pause(50)]))) {
    for (const path of ['/api/announces/accepted', image]) {
      const start = performance.now();
      await get(server.url + (path ?? ''));
      waits.push(performance.now() - start);
    }
  }

  return {
    figures: [
      {
        name: `A visitor's median wait during ${MEMBERS * PHOTOS_EACH} uploads`,
        value: median(waits),
        unit: 'ms',
        target: ['<', 500],
        detail: `${waits.length} calls, the slowest in ${format(Math.max(...waits), 'ms')}`,
      },
    ],
    samples: { waits },
  };
};

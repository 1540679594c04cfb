import { setTimeout } from 'node:timers/promises';
import { format, type Figure } from '../../report';
import { median } from '../../statistics';
import { get } from '../http';
import type { Outcome } from '../part';
import type { Server } from '../processes';
import type { ChatSite } from './chat-site';

const SAMPLES_A_MINUTE = 12;
const SETTLING_MILLISECONDS = 5000;

async function largestOf(servers: Server[]): Promise<number> {
  return Math.max(...(await Promise.all(servers.map(({ megabytes }) => megabytes()))));
}

/** After one search by distance, which loads the table of towns for good. */
export async function measureIdle(servers: Server[]): Promise<Figure> {
  for (const { url } of servers) await get(`${url}/api/announces/accepted?near=69004&sort=nearest`);
  await setTimeout(SETTLING_MILLISECONDS);
  return {
    name: 'Memory of a process, idle',
    value: await largestOf(servers),
    unit: 'MB',
    target: ['<', 200],
  };
}

/** While the messages keep coming. Flat means that the last fifth of the time is within a tenth of the first. */
export async function watchMemory(site: ChatSite, minutes: number): Promise<Outcome> {
  const megabytes: number[] = [];
  while (megabytes.length < minutes * SAMPLES_A_MINUTE) {
    await site.talk(60 / SAMPLES_A_MINUTE);
    megabytes.push(await largestOf(site.servers));
  }
  const fifth = Math.round(megabytes.length / 5);
  const [first, last] = [median(megabytes.slice(0, fifth)), median(megabytes.slice(-fifth))];
  return {
    figures: [
      {
        name: 'Memory of a process, with the sockets',
        value: Math.max(...megabytes),
        unit: 'MB',
        target: ['<', 400],
        detail: `the highest of ${megabytes.length} samples`,
      },
      {
        name: `Memory after ${minutes} min of messages`,
        value: last / first,
        unit: '×',
        target: ['≤', 1.1],
        detail: `${format(first, 'MB')}, then ${format(last, 'MB')}`,
      },
    ],
    samples: megabytes,
  };
}

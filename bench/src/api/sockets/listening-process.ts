// Started by `startListeners`.
import { once } from 'node:events';
import { listen } from './listen';
import { clock, type Heard, type Order } from './listeners';

const CONNECTING_AT_ONCE = 5;

const tell = (heard: Heard): void => void process.send?.(heard);

process.on('disconnect', () => process.exit());
const [{ url, readers }] = (await once(process, 'message')) as [Order];
const queue = readers.values();

async function connectInTurn(): Promise<void> {
  for (const reader of queue) {
    const socket = await listen(url, reader, ({ content }) =>
      tell({ kind: 'message', readerId: reader.id, content, at: clock() }),
    );
    socket.on('close', () => tell({ kind: 'closed' }));
  }
}

await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, connectInTurn));
tell({ kind: 'ready' });

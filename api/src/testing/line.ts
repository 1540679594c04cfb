import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Line {
  /** The given URL, by way of this line. */
  url: string;
  /** `cut` drops every connection, now and from now on; `hung` keeps them open and passes nothing. */
  set: (state: 'up' | 'cut' | 'hung') => void;
  close: () => void;
}

/** Stands between a client and a test's own server, and fails as a network does. */
export async function lineTo(url: string): Promise<Line> {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  let state = 'up';
  const server = createServer((near) => {
    if (state === 'cut') return void near.resetAndDestroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => state === 'up' && to.write(bytes));
      from.on('error', () => undefined);
      from.on('close', () => sockets.delete(from) && to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const set: Line['set'] = (next) => {
    state = next;
    if (next === 'cut') for (const socket of sockets) socket.destroy();
  };
  return {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    set,
    close() {
      set('cut');
      server.close();
    },
  };
}

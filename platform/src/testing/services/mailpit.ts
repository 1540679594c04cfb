import { once } from 'node:events';
import { connect } from 'node:net';
import { startDaemon } from './daemon';
import { freePort } from './free-port';
import { findCondaProgram } from './programs';

export interface Mailpit {
  /** The address of Mailpit's HTTP API. */
  url: string;
  smtpUrl: string;
  stop: () => Promise<void>;
}

/** An SMTP server on loopback that keeps what it receives. It refuses any address outside example.*, as unknown. */
export async function startMailpit(options: string[] = []): Promise<Mailpit> {
  const [http, smtp] = await Promise.all([freePort(), freePort()]);
  const url = `http://127.0.0.1:${http}`;
  const stop = await startDaemon({
    program: findCondaProgram('mailpit'),
    args: () => [
      `--listen=127.0.0.1:${http}`,
      `--smtp=127.0.0.1:${smtp}`,
      '--max=0',
      '--disable-version-check',
      '--smtp-disable-rdns',
      '--smtp-allowed-recipients=@example[.]',
      ...options,
    ],
    probe: () => Promise.all([fetch(`${url}/readyz`), knock(smtp)]),
  });
  return { url, smtpUrl: `smtp://127.0.0.1:${smtp}`, stop };
}

async function knock(port: number): Promise<void> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
}

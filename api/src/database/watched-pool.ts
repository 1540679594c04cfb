import { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { PrintLine } from '../system/startup-error';
import { DatabaseAwayError, isDatabaseAway } from './away';
import { connectionOptions } from './connection-options';

/** How long PostgreSQL may leave every waiting request unanswered before it is probed. */
const SILENCE_MILLISECONDS = 1000;
const PROBE_MILLISECONDS = 3000;

/**
 * A search whose matches overflow `work_mem` checks whole pages again, row by row: 4 MB last up to about
 * 750,000 posts. No query of a request runs long enough to repay its compilation.
 */
const PLANNING = '-c work_mem=32MB -c jit=off';

/**
 * A pool whose every failure to reach PostgreSQL is a DatabaseAwayError, and a quick one.
 * A time limit on queries could not tell a server that hangs from a long migration or a wait for a lock.
 * A new connection can: if it too meets silence, all requests fail at once until one is answered.
 */
export class WatchedPool {
  private readonly pool: pg.Pool;
  private readonly clients = new Set<pg.PoolClient>();
  private readonly breakages = new WeakMap<pg.PoolClient, Error>();
  private answeredAt = 0;
  private isProbing = false;
  private silence: Error | undefined;

  constructor(
    private readonly url: string,
    print: PrintLine,
  ) {
    // pg reads PGOPTIONS only when it is given no options.
    const options = `${PLANNING} ${process.env.PGOPTIONS ?? ''}`;
    // Idle connections are kept. Opening one takes the processor time of dozens of requests, and a pool opens them
    // just when it has fallen behind.
    this.pool = new pg.Pool({ ...connectionOptions(url), options, idleTimeoutMillis: 0 });
    // An 'error' that nobody hears ends the process. The pool emits those of idle connections; one that is
    // lent out emits its own.
    this.pool.on('error', (error) => print(`A connection to PostgreSQL was lost: ${error.message}`));
    this.pool.on('connect', (client) => {
      this.clients.add(client);
      client.on('error', (error) => this.breakages.set(client, this.breakages.get(client) ?? error));
      client.on('drain', () => (this.answeredAt = performance.now()));
      client.on('end', () => this.clients.delete(client));
    });
  }

  async lend<Result>(use: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    if (this.silence) throw new DatabaseAwayError(this.silence);
    const watch = setInterval(() => void this.probeWhileSilent(), SILENCE_MILLISECONDS);
    let client: pg.PoolClient | undefined;
    let isSpoilt = false;
    try {
      client = await this.pool.connect();
      return await use(client);
    } catch (error) {
      const breakage = client ? this.breakages.get(client) : (error as Error);
      isSpoilt = isDatabaseAway(error);
      throw breakage ? new DatabaseAwayError(breakage) : error;
    } finally {
      clearInterval(watch);
      client?.release(isSpoilt);
    }
  }

  counts(): Record<'busy' | 'idle' | 'waiting', number> {
    const { totalCount, idleCount, waitingCount } = this.pool;
    return { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount };
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private async probeWhileSilent(): Promise<void> {
    if (this.isProbing || performance.now() - this.answeredAt < SILENCE_MILLISECONDS) return;
    this.isProbing = true;
    while (!this.pool.ending && !(await this.answers())) {
      this.silence = new Error('it does not answer');
      for (const client of this.clients) client.connection.stream.destroy(this.silence);
      await setTimeout(SILENCE_MILLISECONDS / 2, undefined, { ref: false });
    }
    this.silence = undefined;
    this.isProbing = false;
  }

  /** Any byte counts, a refusal included: a server that is full still serves the connections it has. */
  private async answers(): Promise<boolean> {
    const startedAt = performance.now();
    const socket = new Socket();
    const probe = new pg.Client({
      ...connectionOptions(this.url),
      connectionTimeoutMillis: PROBE_MILLISECONDS,
      stream: () => socket,
    });
    probe.on('error', () => undefined);
    const isConnected = await probe.connect().then(
      () => true,
      () => false,
    );
    if (isConnected || socket.bytesRead > 0) this.answeredAt = performance.now();
    if (isConnected) void probe.end();
    else socket.destroy();
    return this.answeredAt > startedAt;
  }
}

import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Random } from '../data/random';
import { SENTENCES } from '../data/vocabulary';
import { post } from '../http';
import type { Server } from '../processes';
import { clock, startListeners, type Heard } from './listeners';
import type { Chat, Member } from './members';

export const MESSAGES_A_SECOND = 200;
const LOST_AFTER_MILLISECONDS = 5000;

/** Members who write to each other through the processes of one site. */
export class ChatSite {
  sent = 0;
  /** Messages that reached another member, or the right one again. */
  strays = 0;
  /** Sockets that the server closed. */
  closed = 0;
  private readonly random = new Random(1);
  private readonly awaited = new Map<string, { reader: Member; arrive: (at: number) => void }>();

  constructor(
    readonly servers: Server[],
    private readonly chats: Chat[],
  ) {}

  get lost(): number {
    return this.awaited.size;
  }

  /** One socket each, shared evenly between the processes. */
  async connect(readers: Member[]): Promise<void> {
    await Promise.all(
      this.servers.map(({ url }, place) => {
        const share = readers.filter((_, index) => index % this.servers.length === place);
        return startListeners({ url, readers: share }, (heard) => this.hear(heard));
      }),
    );
  }

  /** Returns the time from send to receipt of each message. The clock sets the pace, so a slow server eases nothing. */
  async talk(seconds: number): Promise<number[]> {
    const start = performance.now();
    const delays: number[] = [];
    const answers: Promise<unknown>[] = [];
    for (let index = 0; index < seconds * MESSAGES_A_SECOND; index++) {
      const wait = start + (index * 1000) / MESSAGES_A_SECOND - performance.now();
      if (wait > 0) await setTimeout(wait);
      answers.push(this.send((delay) => delays.push(delay)));
    }
    await Promise.all(answers);
    const deadline = performance.now() + LOST_AFTER_MILLISECONDS;
    while (delays.length < answers.length && performance.now() < deadline) await setTimeout(10);
    return delays;
  }

  /** Through any process, so half of the messages cross to the other. */
  private send(onReceipt: (delay: number) => void): Promise<unknown> {
    const { id, writer, reader } = this.random.pick(this.chats);
    const content = `${this.random.pick(SENTENCES)} ${++this.sent}`;
    const sentAt = clock();
    this.awaited.set(content, { reader, arrive: (at) => onReceipt(at - sentAt) });
    const url = `${this.random.pick(this.servers).url}/api/messages`;
    return post(url, writer.token, { conversation_id: id, content }, { 'idempotency-key': randomUUID() });
  }

  private hear(heard: Heard): void {
    if (heard.kind === 'closed') this.closed++;
    if (heard.kind !== 'message') return;
    const message = this.awaited.get(heard.content);
    if (message?.reader.id === heard.readerId) {
      this.awaited.delete(heard.content);
      message.arrive(heard.at);
    } else {
      this.strays++;
    }
  }
}

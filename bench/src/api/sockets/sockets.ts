import { format, type Figure } from '../../report';
import { interleave, median, quantile } from '../../statistics';
import { databaseOf, generatedPostgres, runSql, SIZES } from '../data/databases';
import type { Options, Outcome } from '../part';
import { startApi } from '../processes';
import { ChatSite, MESSAGES_A_SECOND } from './chat-site';
import { openChats } from './members';
import { measureIdle, watchMemory } from './memory';

const SECONDS_A_ROUND = 3;

/** Two processes on a database of their own, so that one site does not hear the other's events. */
async function openSite(
  urlOf: (database: string) => string,
  sockets: number,
): Promise<{ site: ChatSite; connect: () => Promise<void> }> {
  const name = `sockets_${sockets}`;
  await runSql(urlOf('postgres'), `create database ${name} template ${databaseOf(SIZES.postgres[0])}`);
  const DATABASE_URL = urlOf(name);
  const { readers, chats } = await openChats(DATABASE_URL, sockets);
  const site = new ChatSite([await startApi({ DATABASE_URL }), await startApi({ DATABASE_URL })], chats);
  return { site, connect: () => site.connect(readers) };
}

export async function measureSockets({ rounds, minutes }: Options): Promise<Outcome> {
  const urlOf = await generatedPostgres();
  const [quiet, crowded] = [await openSite(urlOf, 50), await openSite(urlOf, 5000)];
  const idle = await measureIdle(crowded.site.servers);
  await quiet.connect();
  await crowded.connect();

  const sites = [quiet.site, crowded.site];
  const p95Of = async (site: ChatSite): Promise<number> => quantile(await site.talk(SECONDS_A_ROUND), 0.95);
  await interleave(sites, 2, p95Of);
  const [few = [], many = []] = (await interleave(sites, rounds, p95Of)).values();
  const memory = minutes > 0 ? await watchMemory(crowded.site, minutes) : undefined;

  const total = (count: 'sent' | 'lost' | 'strays'): number => quiet.site[count] + crowded.site[count];
  const figures: Figure[] = [
    {
      name: 'Send to receipt, 5,000 sockets against 50',
      value: median(many) / median(few),
      unit: '×',
      target: ['≤', 2],
      detail: `p95 ${format(median(many), 'ms')} against ${format(median(few), 'ms')}`,
    },
    {
      name: 'Messages lost, repeated or misdelivered',
      value: total('lost') + total('strays'),
      unit: '',
      target: ['≤', 0],
      detail: `of ${total('sent').toLocaleString('en')}, at ${MESSAGES_A_SECOND} a second`,
    },
    idle,
    ...(memory?.figures ?? []),
  ];
  return { figures, samples: { few, many, megabytes: memory?.samples } };
}

import { format, timeRatio, type Figure } from '../../report';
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
  const opened = [
    await openSite(urlOf, 50),
    await openSite(urlOf, 5000),
    await openSite(urlOf, 20_000),
  ] as const;
  const [, middling] = opened;
  const idle = await measureIdle(opened.flatMap(({ site }) => site.servers));
  for (const { connect } of opened) await connect();

  const sites = opened.map(({ site }) => site);
  const talk = (site: ChatSite): Promise<number[]> => site.talk(SECONDS_A_ROUND);
  await interleave(sites, 2, talk);
  const [few = [], many = [], most = []] = (await interleave(sites, rounds, talk)).values();
  const memory = minutes > 0 ? await watchMemory(middling.site, minutes) : undefined;

  const p95s = (delays: number[][]): number[] => delays.map((round) => quantile(round, 0.95));
  const p99 = (delays: number[][]): number => quantile(delays.flat(), 0.99);
  const everyP95 = [few, many, most].flatMap(p95s);
  const total = (count: 'sent' | 'lost' | 'strays' | 'closed'): number =>
    sites.reduce((sum, site) => sum + site[count], 0);
  const figures: Figure[] = [
    timeRatio('Send to receipt, p95: 5,000 sockets against 50', median(p95s(many)), median(p95s(few)), 2),
    timeRatio('Send to receipt, p99: 20,000 sockets against 50', p99(most), p99(few), 3),
    {
      name: 'The p95 of the worst round',
      value: Math.max(...everyP95),
      unit: 'ms',
      detail: `of the best, ${format(Math.min(...everyP95), 'ms')}`,
    },
    {
      name: 'Messages lost, repeated or misdelivered',
      value: total('lost') + total('strays'),
      unit: '',
      target: ['≤', 0],
      detail: `of ${total('sent').toLocaleString('en')}, at ${MESSAGES_A_SECOND} a second`,
    },
    { name: 'Sockets closed', value: total('closed'), unit: '', target: ['≤', 0] },
    idle,
    ...(memory?.figures ?? []),
  ];
  return { figures, samples: { few, many, most, megabytes: memory?.samples } };
}

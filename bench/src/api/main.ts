import { constants } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { report } from '../report';
import { measureEmbeddedLists, measurePostgresLists } from './lists/latency';
import type { Options, Outcome, Part } from './part';
import { bundleApi } from './processes';
import { measureSockets } from './sockets/sockets';
import { tearDown } from './teardown';
import { measureThroughput } from './throughput/throughput';

const PARTS = {
  postgres: measurePostgresLists,
  embedded: measureEmbeddedLists,
  throughput: measureThroughput,
  sockets: measureSockets,
} satisfies Record<string, Part>;
type Name = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Name[];

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && +text >= min && +text <= max) return +text;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

const { only = NAMES, ...options } = new Command('npm run bench:api --')
  .description('Measures the bundled server over HTTP, on generated data.')
  .addOption(new Option('--only <parts...>', 'run these parts alone').choices(NAMES))
  .option('--rounds <count>', 'how many rounds each median is taken from', wholeNumber(1, 1000), 15)
  .option('--minutes <count>', 'how long memory is watched under load; 0 skips it', wholeNumber(0, 120), 5)
  .parse()
  .opts<Options & { only?: Name[] }>();

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    interruption.abort();
    void tearDown().then(() => process.exit(128 + constants.signals[signal]));
  });
}

async function fail(error: unknown): Promise<void> {
  // Whatever was under way fails once its server is stopped.
  if (interruption.signal.aborted) return;
  interruption.abort();
  console.error(error);
  await tearDown();
  process.exit(1);
}
process.on('uncaughtException', (error) => void fail(error));

try {
  await bundleApi();
  const figures: Outcome['figures'] = [];
  const samples: Partial<Record<Name, object>> = {};
  for (const name of new Set(only)) {
    console.log(`Measuring: ${name}`);
    const outcome = await PARTS[name](options);
    await tearDown();
    figures.push(...outcome.figures);
    samples[name] = outcome.samples;
  }
  report('api', figures, samples);
} catch (error) {
  await fail(error);
}

import { Command, Option } from 'commander';
import { report } from '../report';
import { run, wholeNumber } from '../run';
import { reportingStolenTime } from '../stolen-time';
import { tearDown } from '../teardown';
import { measureAlerts } from './alerts';
import { measureEmbeddedLists, measurePostgresLists } from './lists/latency';
import { measureMap } from './map';
import type { Options, Outcome, Part } from './part';
import { bundleApi } from './processes';
import { measureSockets } from './sockets/sockets';
import { measureThroughput } from './throughput/throughput';
import { measureUploads } from './uploads';

const PARTS = {
  postgres: measurePostgresLists,
  embedded: measureEmbeddedLists,
  alerts: measureAlerts,
  map: measureMap,
  throughput: measureThroughput,
  sockets: measureSockets,
  uploads: measureUploads,
} satisfies Record<string, Part>;
type Name = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Name[];

const { only = NAMES, ...options } = new Command('npm run bench:api --')
  .description('Measures the bundled server over HTTP, on generated data.')
  .addOption(new Option('--only <parts...>', 'run these parts alone').choices(NAMES))
  .option('--rounds <count>', 'how many rounds each median is taken from', wholeNumber(1, 1000), 15)
  .option('--minutes <count>', 'how long memory is watched under load; 0 skips it', wholeNumber(0, 120), 5)
  .parse()
  .opts<Options & { only?: Name[] }>();

await run(async () => {
  await bundleApi();
  const figures: Outcome['figures'] = [];
  const samples: Partial<Record<Name, object>> = {};
  for (const name of new Set(only)) {
    console.log(`Measuring: ${name}`);
    const outcome = await reportingStolenTime(() => PARTS[name](options));
    await tearDown();
    figures.push(...outcome.figures);
    samples[name] = outcome.samples;
  }
  report('api', figures, samples);
});

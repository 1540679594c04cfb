import { Command, Option } from 'commander';
import { report, type Figure } from '../report';
import { run, wholeNumber } from '../run';
import { reportingStolenTime } from '../stolen-time';
import { launch } from './browser/visit';
import type { Part } from './part';
import { measureColdLoads } from './parts/cold-load';
import { measureDeploy } from './parts/deploy';
import { measureHotReload } from './parts/hot-reload';
import { measureHover } from './parts/hover';
import { measureInteractions } from './parts/interactions';
import { measureLighthouse } from './parts/lighthouse';
import { measureReturn } from './parts/returning';
import { photos } from './photos';
import { postPlants } from './plants';
import { startSites } from './sites';

// In this order: `return` and `deploy` change the shipped site.
const PARTS: Record<string, Part> = {
  cold: measureColdLoads,
  hover: measureHover,
  lighthouse: measureLighthouse,
  interactions: measureInteractions,
  return: measureReturn,
  deploy: measureDeploy,
  hot: measureHotReload,
};

const options = new Command('npm run bench:web --')
  .description(
    'Measures the site in Chromium, against a monolith and default federation of the same sources.',
  )
  .addOption(new Option('--only <parts...>', 'run these parts alone').choices(Object.keys(PARTS)))
  .option('--rounds <count>', 'how many rounds each median is taken from', wholeNumber(1, 1000), 15)
  .option('--photos <folder>', "the plants' pictures, in place of generated ones")
  .parse()
  .opts<{ only?: string[]; rounds: number; photos?: string }>();

await run(async () => {
  const [pictures, sites] = await Promise.all([photos(options.photos), startSites()]);
  const pages = await postPlants(sites.api, pictures);
  const browser = await launch(sites.keyHash);
  const figures: Figure[] = [];
  const samples: Record<string, unknown> = { chromium: browser.version() };
  for (const [name, measure] of Object.entries(PARTS)) {
    if (options.only && !options.only.includes(name)) continue;
    console.log(`Measuring: ${name}`);
    const outcome = await reportingStolenTime(() =>
      measure({ ...sites, browser, pages, rounds: options.rounds }),
    );
    figures.push(...outcome.figures);
    samples[name] = outcome.samples;
  }
  report('web', figures, samples);
});

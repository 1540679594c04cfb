import { freePort } from '@bouture/platform/testing/services';
import lighthouse from 'lighthouse';
import { format, type Figure } from '../../report';
import { interleave, median } from '../../statistics';
import { launch } from '../browser/visit';
import type { Part } from '../part';

const RUNS = 5;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

/** Lighthouse multiplies the time of each task by `slowdown`, which is 4 by default. */
const SETUPS = [
  { name: 'nginx', isDirect: false, slowdown: 4 },
  { name: 'npm start', isDirect: true, slowdown: 4 },
  { name: 'npm start, half the processor', isDirect: true, slowdown: 8 },
];

interface Audit {
  scores: Record<string, number>;
  largestPaint: number;
  blocking: number;
  /** Lighthouse's own measure of the machine. */
  benchmarkIndex: number;
  shortfalls: string[];
}

async function audit(url: string, keyHash: string, slowdown: number): Promise<Audit> {
  const port = await freePort();
  const browser = await launch(keyHash, `--remote-debugging-port=${port}`);
  const result = await lighthouse(url, {
    port,
    logLevel: 'error',
    throttling: { cpuSlowdownMultiplier: slowdown },
  }).finally(() => browser.close());
  if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message ?? 'No result');
  const { categories, audits, environment } = result.lhr;
  const weighed = Object.values(categories).flatMap(({ auditRefs }) =>
    auditRefs.filter(({ weight }) => weight),
  );
  return {
    scores: Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, (score ?? 0) * 100])),
    largestPaint: audits['largest-contentful-paint']?.numericValue ?? NaN,
    blocking: audits['total-blocking-time']?.numericValue ?? NaN,
    benchmarkIndex: environment.benchmarkIndex,
    shortfalls: weighed
      .filter(({ id }) => (audits[id]?.score ?? 1) < 1)
      .map(({ id }) => `${id} ${audits[id]?.displayValue ?? ''}`),
  };
}

/** The categories other than performance depend on neither the server nor the processor. */
function figuresOf(subject: string, audits: Audit[], isFirst: boolean): Figure[] {
  const time = (name: 'largestPaint' | 'blocking'): string =>
    format(median(audits.map((one) => one[name])), 'ms');
  return Object.entries(TARGETS)
    .filter(([category]) => isFirst || category === 'performance')
    .map(([category, limit]) => ({
      name: `Lighthouse ${category}: ${subject}`,
      value: Math.round(median(audits.map(({ scores }) => scores[category] ?? 0))),
      unit: '',
      target: ['≥', limit],
      detail: category === 'performance' ? `LCP ${time('largestPaint')}, blocking ${time('blocking')}` : '',
    }));
}

/** Lighthouse's phone, on its simulated slow network. */
export const measureLighthouse: Part = async ({ api, originOf, keyHash, pages, rounds }) => {
  const nginx = await originOf('shipped');
  const subjects = SETUPS.flatMap((setup) =>
    pages.map(({ name, path }) => ({ name: `${name}, ${setup.name}`, path, setup })),
  );
  const runs = await interleave(subjects, Math.min(RUNS, rounds), ({ path, setup }) =>
    audit((setup.isDirect ? api.url : nginx) + path, keyHash, setup.slowdown),
  );
  return {
    figures: [...runs].flatMap(([{ name, setup }, audits]) => figuresOf(name, audits, setup === SETUPS[0])),
    samples: Object.fromEntries([...runs].map(([{ name }, audits]) => [name, audits])),
  };
};

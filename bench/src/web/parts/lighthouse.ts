import { freePort } from '@bouture/platform/testing/services';
import lighthouse from 'lighthouse';
import type { Figure } from '../../report';
import { interleave, median } from '../../statistics';
import { launch } from '../browser/visit';
import type { Part } from '../part';

const RUNS = 5;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

/** Lighthouse with its own defaults: a phone, and a simulated slow network. */
export const measureLighthouse: Part = async ({ originOf, keyHash, pages, rounds }) => {
  const origin = await originOf('shipped');
  const runs = await interleave(pages, Math.min(RUNS, rounds), async ({ path }) => {
    const port = await freePort();
    const browser = await launch(keyHash, `--remote-debugging-port=${port}`);
    const result = await lighthouse(origin + path, { port, logLevel: 'error' }).finally(() =>
      browser.close(),
    );
    if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message ?? 'No result');
    const { categories, audits } = result.lhr;
    const weighed = Object.values(categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ weight }) => weight),
    );
    return {
      scores: Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, (score ?? 0) * 100])),
      shortfalls: weighed
        .filter(({ id }) => (audits[id]?.score ?? 1) < 1)
        .map(({ id }) => `${id} ${audits[id]?.displayValue ?? ''}`),
    };
  });
  return {
    figures: [...runs].flatMap(([page, results]) =>
      Object.entries(TARGETS).map(([category, limit]): Figure => ({
        name: `Lighthouse ${category}: ${page.name}`,
        value: Math.round(median(results.map(({ scores }) => scores[category] ?? 0))),
        unit: '',
        target: ['≥', limit],
      })),
    ),
    samples: Object.fromEntries([...runs].map(([page, results]) => [page.name, results])),
  };
};

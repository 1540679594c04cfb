import { brotli } from '@bouture/platform/build';
import { createMember, GUEST_PAGE_BUDGET_KB } from '@bouture/platform/testing/server';
import { format, timeRatio, type Figure } from '../../report';
import { interleave, median } from '../../statistics';
import { downloadsOf, isScript, kilobytes, serialRoundTrips, type Download } from '../browser/downloads';
import { PHONE, signedIn, slowDown, visit } from '../browser/visit';
import { seenBy, watch, whenShown } from '../browser/watch';
import type { Bench, MeasuredPage, Part } from '../part';
import { BUILDS } from '../sites';

/** A guest on each build, and a member on the shipped one. */
const VISITS = [...BUILDS, 'member'] as const;
type Visit = (typeof VISITS)[number];
const AGAINST = { monolith: 'the monolith', default: 'default federation' };

/** A title that a first paint has been given. */
const PAINTED_TEXT = '[data-text="{title}"]:not(:has(*))';

type Measure =
  'firstPaint' | 'readable' | 'largestPaint' | 'dataShown' | 'layoutShift' | 'roundTrips' | 'scriptKb';
type Load = Record<Measure, number> & { largest: string; downloads: Download[] };

async function load(
  { api, browser, originOf }: Bench,
  kind: Visit,
  { path, data }: MeasuredPage,
): Promise<Load> {
  const origin = await originOf(kind === 'member' ? 'shipped' : kind);
  const profile = kind === 'member' && signedIn(origin, (await createMember(api)).token);
  const titles = `${data}, ${PAINTED_TEXT}`;
  return visit(browser, { ...PHONE, ...profile }, async (page, idle) => {
    await watch(page, data, titles);
    await slowDown(page);
    await page.goto(origin + path, { waitUntil: 'commit' });
    const dataShown = await whenShown(page, data);
    await idle();
    const downloads = await downloadsOf(page);
    if (downloads.some(({ protocol }) => protocol !== 'h2'))
      throw new Error('A file did not come over HTTP/2');
    const scripts = downloads.filter((file) => isScript(file) && file.start < dataShown);
    const inline = await page.locator('script:not([src], [type])').allTextContents();
    const seen = await seenBy(page);
    return {
      ...seen,
      readable: Math.max(seen.firstPaint, await whenShown(page, titles)),
      dataShown,
      roundTrips: serialRoundTrips(downloads.filter(({ end }) => end < dataShown)),
      scriptKb: kilobytes(scripts) + (await brotli(inline.join(''))).length / 1000,
      downloads,
    };
  });
}

function figuresOf(page: string, loads: Map<Visit, Load[]>): Figure[] {
  const of = (kind: Visit, measure: Measure): number =>
    median((loads.get(kind) ?? []).map((sample) => sample[measure]));
  const ratio = (name: string, measure: Measure, other: keyof typeof AGAINST, limit: number): Figure =>
    timeRatio(
      `${name} against ${AGAINST[other]}: ${page}`,
      of('shipped', measure),
      of(other, measure),
      limit,
    );
  const own = (name: string, measure: Measure, unit: Figure['unit'], target: Figure['target']): Figure => ({
    name: `${name}: ${page}`,
    value: of('shipped', measure),
    unit,
    target,
    detail: `monolith ${format(of('monolith', measure), unit)}, default ${format(of('default', measure), unit)}`,
  });
  return [
    ratio('LCP', 'largestPaint', 'monolith', 1.05),
    ratio('Data shown', 'dataShown', 'monolith', 1.1),
    ratio('LCP', 'largestPaint', 'default', 0.5),
    ratio('First paint', 'firstPaint', 'default', 0.3),
    timeRatio(
      `Titles readable, against first paint: ${page}`,
      of('shipped', 'readable'),
      of('shipped', 'firstPaint'),
      1.2,
    ),
    timeRatio(
      `A member's LCP against a guest's: ${page}`,
      of('member', 'largestPaint'),
      of('shipped', 'largestPaint'),
      1.1,
    ),
    own('Serial round trips', 'roundTrips', '', ['≤', 2]),
    own('JS until the data shows', 'scriptKb', 'KB', ['≤', GUEST_PAGE_BUDGET_KB]),
    own('Layout shift', 'layoutShift', '', ['<', 0.02]),
    {
      name: `A member's layout shift: ${page}`,
      value: of('member', 'layoutShift'),
      unit: '',
      target: ['<', 0.02],
    },
  ];
}

/** A visit with an empty cache, on a phone. */
export const measureColdLoads: Part = async (bench) => {
  const figures: Figure[] = [];
  const samples: Record<string, object> = {};
  for (const page of bench.pages) {
    const loads = await interleave(VISITS, bench.rounds, (kind) => load(bench, kind, page));
    figures.push(...figuresOf(page.name, loads));
    samples[page.name] = Object.fromEntries(loads);
  }
  return { figures, samples };
};

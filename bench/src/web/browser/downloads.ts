import type { Page } from '@playwright/test';

export interface Download {
  path: string;
  start: number;
  end: number;
  /** The compressed size, or 0 for a file that came from the cache. */
  bytes: number;
  protocol: string;
}

export function downloadsOf(page: Page): Promise<Download[]> {
  return page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => ({
      path: new URL(entry.name).pathname,
      start: entry.startTime,
      end: entry.responseEnd,
      bytes: entry.transferSize > 0 ? entry.encodedBodySize : 0,
      protocol: entry.nextHopProtocol,
    })),
  );
}

export const isScript = ({ path }: Download): boolean => path.endsWith('.js');

export const kilobytes = (downloads: Download[]): number =>
  downloads.reduce((total, { bytes }) => total + bytes, 0) / 1000;

/**
 * The longest chain of requests, the HTML included, in which each began after the one before had ended.
 * Pictures and fonts are left out: a page shows its data without them.
 */
export function serialRoundTrips(downloads: Download[]): number {
  const needed = downloads.filter(({ path }) => !/^\/pictures\/|\.(svg|woff2)$/.test(path));
  const depths = new Map<Download, number>();
  for (const download of needed.toSorted((a, b) => a.start - b.start)) {
    const before = [...depths].filter(([{ end }]) => end <= download.start).map(([, depth]) => depth);
    depths.set(download, Math.max(1, ...before) + 1);
  }
  return Math.max(1, ...depths.values());
}

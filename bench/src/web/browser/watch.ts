import type { Page } from '@playwright/test';

/** What a page notes of itself, in milliseconds since its navigation began. */
export interface Seen {
  firstPaint: number;
  largestPaint: number;
  /** The tag and the address of what was painted then. */
  largest: string;
  /** The sum of every shift that no input explains, which is at least the worst burst that CLS takes. */
  layoutShift: number;
  interactions: { name: string; duration: number }[];
  clicked: number;
  /** When the frame was drawn that first held each watched selector. */
  shown: Partial<Record<string, number>>;
}

declare global {
  interface Window {
    seen: Seen;
  }
}

interface Entry extends PerformanceEntry {
  element?: Element | null;
  url?: string;
  value?: number;
  hadRecentInput?: boolean;
  interactionId?: number;
}

function takeNotes(selectors: string[]): void {
  const seen: Seen = {
    firstPaint: 0,
    largestPaint: 0,
    largest: '',
    layoutShift: 0,
    interactions: [],
    clicked: 0,
    shown: {},
  };
  window.seen = seen;
  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as Entry[]) {
      const { name, entryType, startTime, duration } = entry;
      if (name === 'first-contentful-paint') seen.firstPaint = startTime;
      if (entryType === 'layout-shift' && !entry.hadRecentInput) seen.layoutShift += entry.value ?? 0;
      if (entry.interactionId) seen.interactions.push({ name, duration });
      if (entryType === 'largest-contentful-paint') {
        seen.largestPaint = startTime;
        seen.largest = `${entry.element?.tagName ?? ''} ${entry.url ?? ''}`.trim();
      }
    }
  });
  for (const type of ['paint', 'largest-contentful-paint', 'layout-shift', 'event'])
    observer.observe({ type, buffered: true, durationThreshold: 16 });
  addEventListener('click', ({ timeStamp }) => (seen.clicked = timeStamp), true);

  const awaited = new Set(selectors);
  const roots: ParentNode[] = [];
  const changes = new MutationObserver(() => {
    for (const selector of awaited) {
      if (!roots.some((root) => root.querySelector(selector))) continue;
      awaited.delete(selector);
      requestAnimationFrame(() => {
        void scheduler.postTask(() => (seen.shown[selector] = performance.now()), {
          priority: 'user-blocking',
        });
      });
    }
  });
  const watched = { childList: true, subtree: true };
  roots.push(document);
  changes.observe(document, watched);
  // A first paint lies in closed shadow roots.
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is given its element below
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, options: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, options);
    roots.push(root);
    changes.observe(root, watched);
    return root;
  };
}

declare const scheduler: {
  postTask: (task: () => unknown, options: { priority: string }) => Promise<unknown>;
};

export async function watch(page: Page, ...selectors: string[]): Promise<void> {
  await page.addInitScript(takeNotes, selectors);
}

export function seenBy(page: Page): Promise<Seen> {
  return page.evaluate(() => window.seen);
}

/** Looks seldom, so as to take little of the slowed processor. */
export async function whenShown(page: Page, selector: string): Promise<number> {
  const shown = await page.waitForFunction((key) => window.seen.shown[key], selector, { polling: 250 });
  return (await shown.jsonValue()) ?? 0;
}

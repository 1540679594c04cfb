import { say, startConversation } from '@bouture/platform/testing/server';
import type { Page } from '@playwright/test';
import { timeRatio } from '../../report';
import { interleave, median } from '../../statistics';
import { downloadsOf, isScript, serialRoundTrips, type Download } from '../browser/downloads';
import { PHONE, signedIn, slowDown, visit } from '../browser/visit';
import { watch, whenShown } from '../browser/watch';
import { EDITED_REMOTE, editableCheckout } from '../edit';
import type { Part } from '../part';
import { deploy } from '../sites';

const RETURNS = ['shipped', 'monolith', 'after a deploy'] as const;
const EARLIER_MESSAGES = 30;

interface Return {
  shown: number;
  roundTrips: number;
  downloads: Download[];
}

/** The chain that ends in the request for the messages, or in a script that the cache lacked. */
function roundTripsOf(downloads: Download[], shown: number): number {
  const asked = downloads.find(({ path }) => path.endsWith('/messages'))?.start;
  if (asked === undefined) throw new Error('The messages were not asked for');
  return serialRoundTrips(
    downloads.filter((file) => file.bytes > 0 && (isScript(file) ? file.end < shown : file.start <= asked)),
  );
}

/** A member with a warm cache opens, in a new tab, a conversation in which a message awaits her. */
export const measureReturn: Part = async ({ api, browser, originOf, rounds }) => {
  const origins = { shipped: await originOf('shipped'), monolith: await originOf('monolith') };
  const { root, save } = await editableCheckout();
  const { id, owner, adopter } = await startConversation(api);
  await say(api, owner, id, ...Array.from({ length: EARLIER_MESSAGES }, (_, index) => `Bonjour ${index}`));
  let count = 0;

  async function comeBack(blank: Page, idle: () => Promise<void>, origin: string): Promise<Return> {
    await say(api, owner, id, `Sa fiche : https://example.org/${++count}`);
    const message = `[aria-label=Messages] a[href$="/${count}"]`;
    const page = await blank.context().newPage();
    await watch(page, message);
    await slowDown(page);
    await page.goto(`${origin}/conversations?id=${id}`, { waitUntil: 'commit' });
    const shown = await whenShown(page, message);
    await page.waitForFunction(() => navigator.serviceWorker.ready.then(Boolean));
    await idle();
    const downloads = await downloadsOf(page);
    await page.close();
    return { shown, roundTrips: roundTripsOf(downloads, shown), downloads };
  }

  const inProfile = <T>(origin: string, use: (back: () => Promise<Return>) => Promise<T>): Promise<T> =>
    visit(browser, { ...PHONE, ...signedIn(origin, adopter.token) }, async (blank, idle) => {
      const back = (): Promise<Return> => comeBack(blank, idle, origin);
      // Chromium keeps a script's compiled code from its second run on.
      for (let warming = 0; warming < 3; warming++) await back();
      return use(back);
    });

  const returns = await inProfile(origins.shipped, (toShipped) =>
    inProfile(origins.monolith, (toMonolith) =>
      interleave(RETURNS, rounds, async (kind, round) => {
        if (kind === 'after a deploy') {
          await save(`Return ${round}`);
          await deploy([EDITED_REMOTE], api.dataDir, root);
        }
        return kind === 'monolith' ? toMonolith() : toShipped();
      }),
    ),
  );

  const of = (kind: (typeof RETURNS)[number], measure: 'shown' | 'roundTrips' = 'shown'): number =>
    median((returns.get(kind) ?? []).map((sample) => sample[measure]));
  return {
    figures: [
      timeRatio(
        'A returning member sees a new message, against the monolith',
        of('shipped'),
        of('monolith'),
        1.05,
      ),
      timeRatio(
        "The same after another remote's deploy, against without",
        of('after a deploy'),
        of('shipped'),
        1.05,
      ),
      {
        name: 'Serial round trips until then',
        value: of('shipped', 'roundTrips'),
        unit: '',
        target: ['≤', 2],
      },
    ],
    samples: Object.fromEntries(returns),
  };
};

import { BREAKAGES, BROKEN_RELEASE, deployBroken } from '../platform/breakages';
import { expect, test } from '../platform/fixtures';
import { SLOW } from '../support/tags';
import { repetitions } from './repetitions';

const RELEASES = repetitions(50);
const TOUR = ['/about', '/privacy-policy', '/', '/about', '/privacy-policy', '/about', '/privacy-policy'];
const PAGES_A_VISIT = 20;
const ERROR_PAGE = /Unexpected Application Error|Server error|Try Again/;
const PATIENCE = { timeout: 240_000, intervals: [500] };

test(
  `of ${RELEASES} releases shipped under browsing, the broken fifth is withdrawn, no other is, and no visitor sees an error`,
  { tag: SLOW },
  async ({ team, visit, allowErrors }) => {
    test.setTimeout(120_000 + RELEASES * 90_000);
    allowErrors(BROKEN_RELEASE);
    let shipping = true;
    const seen = { visitors: 0, pages: 0, errors: [] };

    /** One new visitor after another. `place` is the number that each draws for a canary. */
    async function browse(place) {
      while (shipping) {
        const page = await visit('/registry.json', { serviceWorkers: 'allow' });
        await page.exposeFunction('noteError', (text) => seen.errors.push(text));
        await page.addInitScript(
          ([drawn, pattern]) => {
            for (const app of ['mf-content', 'mf-catalogue']) localStorage.setItem(`canary:${app}`, drawn);
            new MutationObserver(() => {
              const shown = new RegExp(pattern).exec(document.querySelector('main')?.textContent);
              if (shown) window.noteError(shown[0]);
            }).observe(document, { childList: true, subtree: true });
          },
          [String(place), ERROR_PAGE.source],
        );
        await Promise.all([
          page.waitForResponse('**/after-load.js'),
          page.goto('/contact', { waitUntil: 'commit' }),
        ]);
        for (let step = 0; step < PAGES_A_VISIT && shipping; step++) {
          const path = TOUR[step % TOUR.length];
          // The tab may load again at any moment, which loses a click.
          await expect(async () => {
            await page.locator(`footer nav a[href="${path}"]`).dispatchEvent('click', {}, { timeout: 2000 });
            await page.waitForFunction(
              (to) =>
                location.pathname === to &&
                document.querySelector(to === '/' ? 'main a[href$="/details"]' : 'main h1'),
              path,
              { timeout: 5000 },
            );
          }).toPass({ timeout: 60_000, intervals: [50] });
          seen.pages++;
        }
        await page.goto('/registry.json').catch(() => undefined);
        await page.context().close();
        seen.visitors++;
      }
    }

    const statusOf = async (app, version) => (await team.health(app, version)).status;

    async function shipBroken(breakage) {
      const version = await deployBroken(team, breakage, ['--rollout']);
      await expect.poll(() => statusOf(breakage.app, version), PATIENCE).not.toBe('candidate');
      expect(await statusOf(breakage.app, version)).toBe('rolled back');
    }

    /** A whole rollout needs three verdicts, so most are promoted after their first. */
    async function shipHealthy(number) {
      const { folder, version } = await team.variant('mf-content', 'Read more', `Read more ${number}`);
      const deploy = ['deploy', 'mf-content', '--from', folder];
      if (number % 10 === 0) await team.bouture([...deploy, '--rollout', '--wait']);
      else {
        await team.bouture([...deploy, '--canary', '50']);
        await expect
          .poll(async () => (await team.health('mf-content')).judging?.state, PATIENCE)
          .not.toMatch(/thin|unclear/);
        await team.bouture(['promote', 'mf-content']);
      }
      expect(await statusOf('mf-content', version)).toBe('live');
    }

    async function ship() {
      const breakages = Object.values(BREAKAGES);
      for (let number = 0; number < RELEASES; number++) {
        await (number % 5 === 2
          ? shipBroken(breakages[Math.floor(number / 5) % breakages.length])
          : shipHealthy(number));
      }
    }

    await Promise.all([ship().finally(() => (shipping = false)), browse(0), browse(5), browse(70)]);
    console.log(`${seen.visitors} visitors saw ${seen.pages} pages`);
    expect(seen.errors).toEqual([]);
    const actions = JSON.parse(await team.bouture(['history', '--json'])).map(({ action }) => action);
    expect(actions.filter((action) => ['withdraw', 'alarm'].includes(action))).toEqual(
      Array(RELEASES / 5).fill('withdraw'),
    );
  },
);

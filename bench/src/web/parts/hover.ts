import { setTimeout } from 'node:timers/promises';
import { format } from '../../report';
import { interleave, median } from '../../statistics';
import { DESKTOP, slowDown, visit } from '../browser/visit';
import { seenBy, watch, whenShown } from '../browser/watch';
import type { Part } from '../part';
import { PLANT_CARD } from '../plants';

const ARTICLE_CARD = 'main a[data-card-link][href^="/articles/"]';

/** From the list of plants to the articles, which another remote serves: from the click to their cards. */
export const measureHover: Part = async ({ browser, originOf, rounds }) => {
  const times = await interleave(['shipped', 'monolith'] as const, rounds, async (build) => {
    const origin = await originOf(build);
    return visit(browser, DESKTOP, async (page, idle) => {
      await watch(page, PLANT_CARD, ARTICLE_CARD);
      await page.goto(`${origin}/announcements`);
      await whenShown(page, PLANT_CARD);
      await idle();
      await slowDown(page);
      await page.getByRole('banner').getByRole('link', { name: 'Articles' }).hover();
      await setTimeout(300);
      await page.mouse.down();
      await page.mouse.up();
      return (await whenShown(page, ARTICLE_CARD)) - (await seenBy(page)).clicked;
    });
  });
  const [shipped = 0, monolith = 0] = [...times.values()].map(median);
  return {
    figures: [
      {
        name: 'Another remote after a hover of 300 ms, behind the monolith by',
        value: shipped - monolith,
        unit: 'ms',
        target: ['≤', 50],
        detail: `${format(shipped, 'ms')} and ${format(monolith, 'ms')}`,
      },
    ],
    samples: Object.fromEntries(times),
  };
};

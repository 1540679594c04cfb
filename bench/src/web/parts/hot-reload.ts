import { setTimeout } from 'node:timers/promises';
import { startTestServer, throwawayData } from '@bouture/platform/testing/server';
import { median } from '../../statistics';
import { atTeardown } from '../../teardown';
import { DESKTOP, visit } from '../browser/visit';
import { editableCheckout } from '../edit';
import type { Part } from '../part';
import { PLANT_CARD } from '../plants';

/** Under `bouture dev`: from the save of a remote's file to its new text in the open page. */
export const measureHotReload: Part = async ({ browser, rounds }) => {
  const [{ root, save }, data] = await Promise.all([editableCheckout(), throwawayData()]);
  atTeardown(data.remove);
  const server = await startTestServer(data.dataDir, { args: ['dev'], cwd: root });
  atTeardown(server.stop);

  const seconds = await visit(browser, DESKTOP, async (page) => {
    await page.goto(`${server.url}/announcements`, { timeout: 120_000 });
    await page.locator(PLANT_CARD).first().waitFor();
    const body = await page.evaluateHandle(() => document.body);
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await setTimeout(500);
      const text = `Change ${round}.`;
      const start = performance.now();
      await save(text);
      // The handle would not outlive a full reload.
      await page.waitForFunction((sought) => sought.body.textContent.includes(sought.text), { body, text });
      times.push((performance.now() - start) / 1000);
    }
    return times;
  });
  await server.stop();
  return {
    figures: [
      { name: 'Hot reload of a one-line change', value: median(seconds), unit: 's', target: ['<', 2] },
    ],
    samples: seconds,
  };
};

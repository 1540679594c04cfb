import { say, startConversation, type TestServer } from '@bouture/platform/testing/server';
import type { Page } from '@playwright/test';
import type { Figure } from '../../report';
import { interleave, median } from '../../statistics';
import { PHONE, signedIn, slowDown, visit } from '../browser/visit';
import { seenBy, watch } from '../browser/watch';
import type { Part } from '../part';
import { PLANT_CARD } from '../plants';

const MESSAGES = 5000;
const TYPING = { delay: 80 };

type Steps = Record<string, () => Promise<unknown>>;

/** The slowest input of each step, from the Event Timing API, which reports none under 16 ms. */
async function take(page: Page, steps: Steps): Promise<Record<string, number>> {
  const slowest: Record<string, number> = {};
  for (const [name, step] of Object.entries(steps)) {
    const before = (await seenBy(page)).interactions.length;
    await step();
    await page.waitForTimeout(250);
    const { interactions } = await seenBy(page);
    slowest[name] = Math.max(0, ...interactions.slice(before).map(({ duration }) => duration));
  }
  return slowest;
}

/** These steps find elements by CSS: a search by role would itself hold up a long page. */
function browsing(page: Page): Steps {
  async function follow(link: string, shown: string): Promise<void> {
    await page.locator(link).first().tap();
    await page.locator(shown).first().waitFor();
  }
  return {
    'open the menu': () => follow('button[aria-label=Menu]', 'a[href="/announcements"]:visible'),
    'go to the list': () => follow('a[href="/announcements"]:visible', 'input[type=search]'),
    search: () => page.locator('input[type=search]').pressSequentially('bouture', TYPING),
    'open a plant': () => follow(PLANT_CARD, 'main button:has-text("Contacter")'),
    'open a dialog': () => follow('main button:has-text("Contacter")', 'dialog[open]'),
    'close it': () => page.keyboard.press('Escape'),
  };
}

function chatting(page: Page, round: number): Steps {
  const text = `Merci ${round}`;
  return {
    reply: () => page.locator('[aria-label=Messages] li > button').last().tap(),
    type: () => page.locator('textarea').pressSequentially(text, TYPING),
    async send() {
      await page.locator('form button[type=submit]').tap();
      await page.waitForFunction(
        (sent) => [...document.querySelectorAll('[aria-label=Messages] p[dir]')].at(-1)?.textContent === sent,
        text,
        { polling: 250 },
      );
    },
    // At once, while the sent message settles in.
    'type on': () => page.locator('textarea').pressSequentially('Et', TYPING),
    erase: () => page.locator('textarea').clear(),
  };
}

async function longConversation(api: TestServer): Promise<{ id: number; token: string }> {
  const { id, owner, adopter } = await startConversation(api);
  for (let index = 0; index < MESSAGES; index++) {
    const text = `${index}. ${'Elle aime la lumière, et peu d’eau en hiver. '.repeat(1 + (index % 3))}`;
    await say(api, index % 2 ? owner : adopter, id, text);
  }
  return { id, token: adopter.token };
}

function figure(name: string, rounds: Record<string, number>[]): Figure {
  const steps = Object.keys(rounds[0] ?? {});
  return {
    name,
    value: median(rounds.map((round) => Math.max(...Object.values(round)))),
    unit: 'ms',
    target: ['<', 200],
    detail: steps.map((step) => `${step} ${median(rounds.map((round) => round[step] ?? 0))}`).join(', '),
  };
}

/** On a slowed phone: a guest who looks for a plant, and a member who has opened all of a long chat. */
export const measureInteractions: Part = async ({ api, browser, originOf, rounds }) => {
  const origin = await originOf('shipped');
  const tours = await interleave([origin], rounds, () =>
    visit(browser, PHONE, async (page, idle) => {
      await watch(page);
      await page.goto(origin);
      await page.locator(PLANT_CARD).first().waitFor();
      await idle();
      await slowDown(page);
      return take(page, browsing(page));
    }),
  );

  const { id, token } = await longConversation(api);
  const chats = await visit(browser, { ...PHONE, ...signedIn(origin, token) }, async (page) => {
    await watch(page);
    await page.goto(`${origin}/conversations?id=${id}`);
    await page.waitForFunction(
      (all) => {
        document.querySelector<HTMLElement>('[aria-label=Messages] button:not(li *)')?.click();
        return document.querySelectorAll('[aria-label=Messages] p[dir]').length >= all;
      },
      MESSAGES,
      { polling: 50, timeout: 300_000 },
    );
    await slowDown(page);
    return interleave([origin], rounds, (_, round) => take(page, chatting(page, round)));
  });

  const samples = { browsing: tours.get(origin) ?? [], chatting: chats.get(origin) ?? [] };
  return {
    figures: [
      figure('Slowest interaction: finding a plant', samples.browsing),
      figure('Slowest interaction: a chat of 5,000 messages', samples.chatting),
    ],
    samples,
  };
};

import { expect, type Locator } from '@playwright/test';
import { photo } from './photo';

/** One way to work a page. */
export interface Hands {
  press: (control: Locator) => Promise<void>;
  tick: (checkbox: Locator) => Promise<void>;
  type: (field: Locator, text: string) => Promise<void>;
  choose: (select: Locator, label: string) => Promise<void>;
  attachPhoto: (control: Locator) => Promise<void>;
}

const MAX_TABS = 120;

async function givePhoto(control: Locator, open: () => Promise<void>): Promise<void> {
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), open()]);
  await chooser.setFiles(await photo());
}

export const pointer: Hands = {
  press: (control) => control.click(),
  tick: (checkbox) => checkbox.check(),
  type: (field, text) => field.fill(text),
  choose: async (select, label) => void (await select.selectOption({ label })),
  // A file input may lie under its own label, which takes the click.
  attachPhoto: (control) => givePhoto(control, () => control.click({ force: true })),
};

async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  for (let count = 0; count < MAX_TABS; count++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control.toString()}`);
}

async function tabAndPress(control: Locator, key: string): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

async function tabAndType(control: Locator, text: string): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

export const keyboard: Hands = {
  press: (control) => tabAndPress(control, 'Enter'),
  tick: (checkbox) => tabAndPress(checkbox, 'Space'),
  async type(field, text) {
    await tabAndPress(field, 'ControlOrMeta+a');
    await field.page().keyboard.type(text);
  },
  choose: tabAndType,
  attachPhoto: (control) => givePhoto(control, () => tabAndPress(control, 'Space')),
};

import { expect, test } from '../support/fixtures';

const TITLE = 'Grande donnerie de plantes';

test('an event at 14:00 in Paris reads as 14:00 Paris time from Montréal, wherever it shows', async ({
  visit,
}) => {
  const page = await visit('/', { language: 'fr', locale: 'fr-CA', timezoneId: 'America/Montreal' });
  const card = page.getByRole('article').filter({ hasText: TITLE });
  await expect(card).toContainText('14:00 (heure de Paris)');

  await card.click();
  await expect(page.getByRole('dialog', { name: TITLE })).toContainText('14:00 (heure de Paris)');
  await page.keyboard.press('Escape');
  await expect(card).toContainText('14:00 (heure de Paris)');

  await page.getByRole('button', { name: 'English' }).click();
  await expect(card).toContainText(/2:00\sPM \(Paris\stime\)/);
});

test('an event keeps its own day where it is already tomorrow', async ({ visit }) => {
  const page = await visit('/events', { timezoneId: 'Pacific/Kiritimati' });
  const card = page.getByRole('article').filter({ hasText: TITLE });
  const instant = new Date(`${await card.locator('time').getAttribute('datetime')}`);
  const day = instant.toLocaleDateString('en', { day: 'numeric', timeZone: 'Europe/Paris' });

  await expect(card.locator('b')).toHaveText(day);
  await expect(card.locator('time')).toContainText(` ${day}, `);
});

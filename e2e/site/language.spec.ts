import { expect, test } from '../support/fixtures';

test('the toggle changes every remote at once, and later ones, and survives a reload', async ({ visit }) => {
  const page = await visit('/', { language: null, locale: 'en-US' });
  const main = page.getByRole('main');
  await expect(main.locator('a[href$="/details"]')).toHaveCount(4);
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(main.locator('time').last()).toContainText(
    /janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc/,
  );

  // Shell, content and catalogue each have a phrase here; no state of the page may mix the languages.
  await page.evaluate(() => {
    window.mixtures = new Set();
    const phrases = ['Sign in', 'Latest insights', 'Offered by'];
    new MutationObserver(() =>
      window.mixtures.add(phrases.filter((phrase) => document.body.textContent.includes(phrase)).length),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.getByRole('button', { name: 'English' }).click();
  await expect(main).toContainText('Offered by');
  expect(await page.evaluate(() => [...window.mixtures].filter(Boolean))).toEqual([3]);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(main.locator('time').last()).toContainText(/Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec/);

  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test("the server answers in the site's language, not the browser's", async ({ visit }) => {
  const page = await visit('/auth/login', { language: 'fr', locale: 'en-US' });
  await page.getByLabel('Adresse e-mail').fill('nobody@example.org');
  await page.getByLabel('Mot de passe', { exact: true }).fill('Wrong1!wrong');
  await page.getByRole('button', { name: 'Se connecter' }).click();
  await expect(page.getByText('Adresse e-mail ou mot de passe incorrect.').first()).toBeVisible();
  await page.getByRole('button', { name: 'English' }).click();
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByText('Incorrect email address or password.').first()).toBeVisible();
});

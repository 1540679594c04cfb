import { expect, mailedLink, test } from '../support/fixtures';

test('a newcomer joins by keyboard, and ends on the page she first asked for', async ({ visit, site }) => {
  const email = `Lea.${Date.now()}@Example.org`;
  const page = await visit('/profile');
  await page.getByRole('link', { name: 'Register' }).press('Enter');

  await page.getByLabel('Username').focus();
  // Each password field is followed by its show-password button.
  await page.keyboard.type('Lea');
  for (const text of [email, 'Ab1!cd', '', 'Ab1!cd', '', ' ']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  await page.getByLabel('Email').pressSequentially(` ${email.toLowerCase()}`);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Ab1!cd');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Verify your email address' })).toBeVisible();

  const phone = await visit((await mailedLink(site, email)).href);
  await expect(phone.getByRole('heading', { name: 'Email address verified' })).toBeVisible();
  await expect(phone.getByRole('link', { name: 'Sign in' })).toHaveAttribute(
    'href',
    '/auth/login?redirected_from=%2Fprofile',
  );
  await expect(page).toHaveURL('/profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lea');
});

test('a newcomer reads the privacy policy and changes language without losing what she typed', async ({
  visit,
}) => {
  const page = await visit('/auth/register');
  await page.getByLabel('Username').fill('Léa');
  await page.getByLabel('Password', { exact: true }).fill('Ab1!cd');

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'privacy policy' }).click();
  await expect(await opened).toHaveURL('/privacy-policy');

  await page.getByRole('button', { name: 'Français' }).click();
  await expect(page.getByLabel('Nom d’utilisateur')).toHaveValue('Léa');
  await expect(page.getByLabel('Mot de passe', { exact: true })).toHaveValue('Ab1!cd');
  await expect(page.getByRole('checkbox')).not.toBeChecked();
});

test('a password manager can tell the login, a new password and the current one apart', async ({ visit }) => {
  const page = await visit('/auth/register');
  const purposes = () =>
    page.locator('input[autocomplete]').evaluateAll((inputs) => inputs.map((input) => input.autocomplete));
  await expect.poll(purposes).toEqual(['nickname', 'username', 'new-password', 'new-password']);

  await page.getByRole('link', { name: 'Sign in' }).click();
  await expect.poll(purposes).toEqual(['username', 'current-password']);
});

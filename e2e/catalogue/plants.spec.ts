import { createMember, demoLogin, expect, expectFitsAndAccessible, photo, test } from '../support/fixtures';

test('on a phone, a visitor misspells a plant, looks around her, and is warned for her cat', async ({
  visit,
}) => {
  const page = await visit('/announcements', {
    width: 360,
    language: 'fr',
    permissions: ['geolocation'],
    geolocation: { latitude: 47.218371, longitude: -1.553621 },
  });

  await test.step('the list follows a word that the keyboard is still composing', async () => {
    await page.getByRole('searchbox').focus();
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', { text: 'monsterra', selectionStart: 9, selectionEnd: 9 });
    await expect(page.getByText(/Voici les résultats pour «\smonstera\s»/)).toBeVisible();
    await expect(page.getByRole('article').first()).toContainText(/monstera/i);
    await expect(page.getByRole('searchbox')).toHaveValue('monsterra');
  });

  await test.step('her position leaves the browser rounded, and only its town is kept', async () => {
    let sent;
    await page.route('**/api/towns/nearest', (route) => {
      sent = route.request().postDataJSON();
      return route.continue();
    });
    await page.getByRole('button', { name: 'Utiliser ma position' }).click();
    await expect.poll(() => sent).toEqual({ latitude: 47.22, longitude: -1.55 });
    await expect(page).toHaveURL(/\?q=monsterra&near=Nantes\+44000&sort=nearest$/);
    await expect(page.getByRole('article').first()).toContainText(/km|Tout près/);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /47\.2[12]/,
    );
    await expectFitsAndAccessible(page);
  });

  await page.getByRole('link', { name: 'Monstera deliciosa' }).click();
  await expect(page.getByRole('note').filter({ hasText: 'ASPCA' })).toContainText(
    'Toxique pour les chats et les chiens',
  );
  await expectFitsAndAccessible(page);
});

test('a member is told before she posts a banned plant, and the moderator sees it flagged', async ({
  site,
  visit,
}) => {
  const owner = await visit('/profile', { width: 320, as: await createMember(site) });
  await owner.getByRole('button', { name: 'Create Post' }).click();
  const form = owner.getByRole('dialog');
  await form.getByLabel('Photos').setInputFiles(await photo('a.jpg'));
  await form.getByLabel('Title').fill('Big clump of pampas g');
  await form.getByRole('button', { name: 'Pampas grass' }).click();
  await expect(form.getByText('your post will wait for a moderator')).toBeVisible();
  await form.getByRole('button', { name: 'Correct' }).click();
  await owner.keyboard.type('misc');
  const other = form.getByRole('button', { name: 'Miscanthus' });
  await expect(other).toBeVisible();
  await expectFitsAndAccessible(owner);
  await other.click();

  await owner.reload();
  await owner.getByRole('button', { name: 'Create Post' }).click();
  await expect(form).toContainText(/Plant: Silver grass \(Miscanthus\).*banned from exchange/);
  await form.getByLabel('Category').selectOption('Outdoor Plants');
  await form.getByLabel('Description').fill('To dig up.');
  await form.getByLabel('City').fill('Paris');
  await form.getByLabel('Country').fill('France');
  await form.getByLabel('Postal code').fill('75000');
  await form.getByRole('button', { name: 'Submit post' }).click();
  await expect(owner.getByRole('article')).toContainText('a moderator will decide');
  await expect(owner.getByRole('article')).not.toContainText('Unknown place');

  const iris = await visit('/moderation/announcements', { as: await demoLogin(site, 'iris') });
  const post = iris.getByRole('article', { name: 'Big clump of pampas grass' });
  await expect(post.getByRole('note')).toContainText(/banned from exchange.*Cortaderia selloana/);
  await expectFitsAndAccessible(iris);
  await post.getByRole('button', { name: 'Reject' }).click();
  await iris.getByRole('dialog').getByRole('textbox').fill('Pampas grass.');
  await iris.getByRole('dialog').getByRole('button', { name: 'Reject' }).click();
  await expect(post).toBeHidden();
});

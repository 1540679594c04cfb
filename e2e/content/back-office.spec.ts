import { demoLogin, expect, expectFitsAndAccessible, photo, storedDrafts, test } from '../support/fixtures';

const PHONE = { width: 360, language: 'fr' } as const;

async function remove(page, name) {
  await page.getByRole('button', { name: `Supprimer : ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Supprimer' }).click();
  await expect(page.getByRole('button', { name: `Supprimer : ${name}` })).toHaveCount(0);
}

test('a moderator writes an article across a reload, meets a newer version of it, and deletes it', async ({
  site,
  visit,
}) => {
  const iris = await demoLogin(site, 'iris');
  const page = await visit('/moderation/articles', { as: iris, ...PHONE });
  await page.getByRole('link', { name: 'Nouvel article' }).click();
  await page.getByLabel('Titre').fill('Pailler');
  await page.getByLabel('Catégorie').selectOption({ label: 'Nouvelle catégorie…' });
  await page.getByLabel('Nom de la nouvelle catégorie').fill('Sols');
  await page.getByLabel('Texte').pressSequentially('Feuilles.');
  await page.keyboard.press('Home');
  await page.keyboard.type('Des ');
  await page.getByLabel('Photo').setInputFiles(await photo('paillis.jpg'));
  await expect(page.getByText('paillis.jpg')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect.poll(() => storedDrafts(page)).toContain('paillis.jpg');
  await page.reload();
  await expect(page.getByLabel('Texte')).toHaveValue('Des Feuilles.');
  await page.getByRole('button', { name: 'Publier' }).dblclick();

  const row = page.getByRole('article').filter({ has: page.getByText('Sols', { exact: true }) });
  await expect(row.locator('img')).toHaveAttribute('src', /\/pictures\//);
  await expectFitsAndAccessible(page);

  await row.getByRole('link', { name: 'Modifier' }).click();
  await page.getByRole('button', { name: 'Retirer la photo' }).click();
  await page.getByLabel('Texte').fill('De la paille.');
  const colleague = await visit(page.url(), { as: iris });
  await colleague.getByLabel('Text', { exact: true }).fill('Du foin.');
  await colleague.getByRole('button', { name: 'Save' }).click();
  await expect(colleague.getByText('Article saved')).toBeVisible();
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('group', { name: 'Une version' }).getByLabel('Texte')).toHaveValue('Du foin.');
  await expectFitsAndAccessible(page);
  await page.getByRole('button', { name: 'Continuer avec mes modifications' }).click();
  await page.keyboard.press('Enter');
  await expect(row.locator('img')).toHaveAttribute('src', /\.svg$/);

  await remove(page, 'Pailler');
  await page.getByRole('button', { name: 'Catégories' }).click();
  await expect(page.getByRole('button', { name: 'Supprimer : Sols' })).toBeVisible();
  await expectFitsAndAccessible(page);
});

test('two “New article” tabs keep two drafts, through a reload', async ({ site, visit }) => {
  const first = await visit('/moderation/articles/new', { as: await demoLogin(site, 'iris') });
  await first.getByLabel('Title').fill('Bouturer');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByLabel('Text', { exact: true }).fill('En mars.');
  await expect(second.getByLabel('Title')).toHaveValue('');
  await second.getByLabel('Title').fill('Semer');

  for (const [tab, title] of [
    [first, 'Bouturer'],
    [second, 'Semer'],
  ] as const) {
    await tab.reload();
    await expect(tab.getByLabel('Title')).toHaveValue(title);
  }
  await second.close();
  await first.getByRole('link', { name: 'Back to the articles' }).click();
  await expect(first.getByText('You have 2 drafts')).toBeVisible();
  await first.getByRole('link', { name: 'Bouturer', exact: true }).click();
  await expect(first.getByLabel('Title')).toHaveValue('Bouturer');
});

test('a moderator in Montréal sets an event by the clocks of Paris, on the day they change', async ({
  site,
  visit,
}) => {
  const options = { as: await demoLogin(site, 'iris'), timezoneId: 'America/Montreal', ...PHONE };
  const page = await visit('/moderation/events/new', options);
  const fields = {
    Titre: 'Semis à l’aube',
    Date: '2037-03-29',
    'Heure sur place': '02:30',
    Lieu: 'Nantes',
    'Organisé par': 'Les Lève-tôt',
    'E-mail de contact': 'aube@example.org',
    Description: 'Apportez une lampe.',
  };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Publier' }).click();
  const time = page.getByLabel('Heure sur place');
  await expect(time).toHaveAccessibleDescription(/n’existe pas ce jour-là/);
  await expectFitsAndAccessible(page);

  await time.fill('03:30');
  const end = page.getByLabel('Heure de fin');
  await end.pressSequentially('05');
  await page.getByRole('button', { name: 'Publier' }).click();
  await expect(end).toHaveAccessibleDescription(/incomplète/);
  await end.fill('05:00');
  await page.getByRole('button', { name: 'Publier' }).click();
  const row = page.getByRole('article').filter({ hasText: fields.Titre });
  await expect(row.locator('time')).toHaveAttribute('datetime', '2037-03-29T01:30:00.000Z');
  await expectFitsAndAccessible(page);

  await row.getByRole('link', { name: 'Modifier' }).click();
  await expect(page.getByLabel('Date', { exact: true })).toHaveValue(fields.Date);
  await expect(time).toHaveValue('03:30');
  await page.getByLabel('Fuseau horaire').selectOption('America/Montreal');
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(row.locator('time')).toHaveAttribute('datetime', '2037-03-29T07:30:00.000Z');
  await expect(row.locator('time')).toHaveText(/03:30\s–\s05:00 \(heure\sde\sMontréal\)/);
  await remove(page, fields.Titre);
});

test('a moderator handles a contact message, and deletes another', async ({ site, visit }) => {
  const page = await visit('/moderation/contact', { as: await demoLogin(site, 'iris'), ...PHONE });
  const letter = page.getByRole('article').filter({ hasText: 'Odile (démo)' });
  await expect(letter.getByRole('link', { name: 'Répondre' })).toHaveAttribute(
    'href',
    /^mailto:odile@example.org\?/,
  );
  await expectFitsAndAccessible(page);

  await letter.getByRole('button', { name: 'Marquer comme traité' }).click();
  await expect(letter.getByRole('button', { name: 'Remettre à traiter' })).toBeFocused();
  await remove(page, 'Message de Bastien (démo)');
});

import { callApi, latestMail } from '@bouture/platform/testing/server';
import {
  createMember,
  demoLogin,
  expect,
  expectFitsAndAccessible,
  postPlant,
  test,
} from '../support/fixtures';

test('on a phone, a plant is asked for, announced by an alert, given and thanked for', async ({
  site,
  visit,
}) => {
  const [ada, ben] = [await createMember(site, { name: 'Ada' }), await createMember(site, { name: 'Ben' })];
  const seeker = await visit('/announcements?q=ginkgo', { width: 320, as: ada });

  await test.step('an empty result offers an alert, which a double tap saves once', async () => {
    await seeker.getByRole('button', { name: 'Create an alert' }).dblclick();
    await expect(seeker.getByText('Alert saved').first()).toBeVisible();
    await seeker.goto('/profile');
    await expect(seeker.getByRole('region', { name: 'My alerts' }).getByRole('link')).toHaveText(['ginkgo']);
  });

  await test.step('she asks for it, with no photo', async () => {
    await seeker.getByRole('button', { name: 'Ask for a plant' }).click();
    const form = seeker.getByRole('dialog');
    await form.getByLabel('Title').fill('A young ginkgo');
    await form.getByLabel('Category').selectOption('Outdoor Plants');
    await form.getByLabel('Description').fill('Any size.');
    await form.getByLabel('Postal code').fill('44400');
    await expect(form.getByLabel('City')).toHaveValue('Rezé');
    await form.getByRole('button', { name: 'Submit post' }).click();
    await expect(seeker.getByRole('article')).toContainText('PendingWanted');
    await expectFitsAndAccessible(seeker);
    const [{ id, updated_at }] = await callApi(site, ada, 'GET /user/announces');
    await callApi(site, await demoLogin(site, 'iris'), `POST /moderation/announces/${id}`, {
      status: 'accepted',
      updated_at,
    });
  });

  const offer = await postPlant(site, ben, { title: 'Arbre aux quarante écus' });
  const giver = await visit('/profile', { width: 320, as: ben });

  await test.step('someone who offers one is shown her post, and has one', async () => {
    await expect(giver.getByRole('note')).toContainText(
      /Wanted near you.*A young ginkgo · Ada · \d\skm away/,
    );
    await giver.goto('/announcements');
    await giver.getByRole('link', { name: 'Wanted', exact: true }).click();
    await giver.getByRole('link', { name: 'A young ginkgo' }).click();
    await expect(giver.getByRole('button', { name: 'I have one' })).toBeVisible();
    await expectFitsAndAccessible(giver);
    await giver.getByRole('button', { name: 'I have one' }).click();
    await giver.getByRole('button', { name: 'Confirm' }).click();
    await expect(giver).toHaveURL(/conversations\?id=/);
  });

  await expect
    .poll(async () => (await latestMail(site, ada.user.email)).text, { timeout: 60_000 })
    .toContain(`/announcements/${offer.id}/details`);

  await test.step('she names him, they thank each other, and his page says so', async () => {
    await seeker.reload();
    await seeker.getByLabel('Availability of A young ginkgo').selectOption('Found');
    await seeker.getByLabel('Who gave it to you?').selectOption('Ben');
    await seeker.getByRole('button', { name: 'Confirm' }).click();
    await expect(giver.getByText('Ada adopted your plant.')).toBeVisible();
    await seeker.goto(giver.url());
    await seeker.getByRole('button', { name: 'Say thank you' }).dblclick();
    await expect(giver.getByText('Ada has thanked you.')).toBeVisible();
    await expectFitsAndAccessible(giver);

    const guest = await visit(`/announcements/${offer.id}/details`, { width: 320 });
    await guest.getByRole('link', { name: 'Ben', exact: true }).click();
    await expect(guest.getByRole('main')).toContainText(
      /BenMember since \w+ \d{4}1 plant givenThanked once.*quarante écus/,
    );
    await expectFitsAndAccessible(guest);
    expect(await (await guest.request.get(guest.url())).text()).toContain('name="robots" content="noindex"');
  });
});

test('the map loads only when it is opened, needs no other site, and leads to a town’s posts', async ({
  site,
  visit,
}) => {
  const page = await visit('/about');
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('/announcements?q=monstera');
  await expect(page.getByRole('article').first()).toBeVisible();
  expect(requested.filter((url) => /map/.test(url))).toEqual([]);

  await page.getByRole('link', { name: 'Map' }).click();
  const town = page
    .getByRole('region', { name: 'Map of the posts' })
    .getByRole('button', { name: /: Rennes$/ });
  await expect(town).toBeVisible();
  await expectFitsAndAccessible(page);
  await town.press('Enter');
  await expect(page).toHaveURL(/announcements\?near=Rennes\+35000&q=monstera&radius_km=5/);
  await expect(page.getByRole('article').first()).toContainText('Rennes');
  expect(requested.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

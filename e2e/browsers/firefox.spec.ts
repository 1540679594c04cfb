import { writeFile } from 'node:fs/promises';
import { createMember, demoLogin, expect, mailedLink, PASSWORD, photo, test } from '../support/fixtures';
import { expectPicture, fill, find, launchFirefox, press } from './firefox';
import { PLANT_LINKS } from '../support/locators';
import { SLOW } from '../support/tags';

const THREAD = '[aria-label=Messages] p';

/** Firefox logs what a page was still loading when it was left: a script, which it hashes as empty, or a socket. */
const CUT_SHORT = /computed hash is “47DEQpj8|interrupted while the page was loading/;

/** Runs in each document, of which the first is blank and has no storage. */
function signIn(token) {
  if (location.host) Object.assign(localStorage, { token, language: 'en' });
}

test(
  'in Firefox, a newcomer joins, gives a plant and chats',
  { tag: SLOW },
  async ({ site, errors, allowErrors }, testInfo) => {
    test.slow();
    allowErrors(CUT_SHORT);
    const [email, title] = ['lea.firefox@example.org', 'Pilea Firefox'];
    const picture = testInfo.outputPath('photo.jpg');
    const [firefox] = await Promise.all([launchFirefox(), writeFile(picture, (await photo()).buffer)]);

    const pages = [];
    async function visit(path, as) {
      const page = await (await firefox.createBrowserContext()).newPage();
      pages.push(page);
      page.on('pageerror', (error) => errors.logged.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && errors.logged.push(message.text()));
      if (as) await page.evaluateOnNewDocument(signIn, as.token);
      await page.goto(site.url + path);
      return page;
    }

    try {
      const lea = await visit('/');

      await test.step('she searches in French, and reads a post in English', async () => {
        await find(lea, 'h1', 'Les plantes');
        expect(await lea.$eval('#outdated-browser', (notice) => notice.offsetHeight)).toBe(0);
        await press(lea, '^Annonces$');
        await fill(lea, { 'Rechercher une annonce': 'erable' });
        await expect.poll(async () => (await lea.$$(PLANT_LINKS)).length).toBe(2);
        await press(lea, '^Érable du Japon$');
        await find(lea, 'h2', 'À propos de la plante');
        await press(lea, '^English$');
        await find(lea, 'h2', 'About the plant');
      });

      await test.step('she registers, logs in and follows the mailed link', async () => {
        await press(lea, '^Join us$');
        await fill(lea, {
          Username: 'Léa Martin',
          Email: email,
          Password: PASSWORD,
          'Confirm password': PASSWORD,
        });
        await (await find(lea, '[type=checkbox]')).press(' ');
        await press(lea, '^Register$', 'button');
        await find(lea, 'h1', '^Sign in$');
        await (await find(lea, 'input', '^Email$')).evaluate((field) => field.select());
        await fill(lea, { Email: email, Password: PASSWORD });
        await press(lea, '^Sign in$', 'button');
        await find(lea, 'h1', 'Verify your email address');
        await lea.goto((await mailedLink(site, email)).href);
        await find(lea, 'body', 'Email address verified');
      });

      await test.step('she posts a plant, which a moderator accepts', async () => {
        await lea.goto(`${site.url}/profile`);
        await press(lea, '^Create Post$');
        await fill(lea, { Title: title, Description: 'Bien racinée.', Category: 'Indoor' });
        await (await lea.$('dialog:modal [type=file]')).uploadFile(picture);
        await fill(lea, { City: 'Nice', Country: 'France', 'Postal code': '06000' });
        await expectPicture(lea, 'img');
        await press(lea, '^Submit post$');
        await find(lea, 'main span', '^Pending$');

        const iris = await visit('/moderation/announcements', await demoLogin(site, 'iris'));
        await press(iris, `^Accept: ${title}`);
        await find(iris, 'body', 'Post accepted');
        await iris.close();
      });

      await test.step('another member connects, they chat live, and a reload loses nothing', async () => {
        await press(lea, '^Conversations');
        await find(lea, 'main', 'No conversations yet');
        const tom = await visit('/announcements', await createMember(site, { name: 'Tom Petit' }));
        await press(tom, `^${title}$`);
        await press(tom, '^Connect with Léa Martin$');
        await press(tom, '^Confirm$');
        await fill(tom, { 'Your message': 'Still there' });
        await press(tom, '^Send$');

        await press(lea, 'with Tom Petit');
        await find(lea, THREAD, 'Still there');
        await (await lea.$('main [type=file]')).uploadFile(picture);
        await expectPicture(lea, 'main form img');
        await fill(lea, { 'Your message': 'Here it is' });
        await press(lea, '^Send$');
        await find(tom, THREAD, 'Here it is');
        await tom.reload();
        await expectPicture(tom, 'img', '^Picture sent by Léa Martin$');
      });
    } catch (error) {
      for (const page of pages.filter((open) => !open.isClosed()))
        await page.screenshot({ path: testInfo.outputPath(`screen-${pages.indexOf(page)}.png`) });
      throw error;
    } finally {
      await firefox.close();
    }
  },
);

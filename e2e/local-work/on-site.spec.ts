import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  say,
  startConversation,
  startSeedsService,
  tempCheckout,
  writeTinyRemote,
} from '@bouture/platform/testing/server';
import { edit, expect, markDocument, test } from '../standalone/fixtures';
import { createMember, postPlant } from '../support/fixtures';
import { SLOW } from '../support/tags';

const WISHES_PAGE = `
  import { useApi } from '@bouture/shared/runtime';
  import { defineCache, useResource } from '@bouture/shared/data';
  import { useIntl } from 'react-intl';
  const cache = defineCache('wishes', 1);
  export default function Wishes() {
    const api = useApi();
    const wishes = useResource(cache, '/services/seeds/wishes');
    const wish = () => api.post('/services/seeds/wishes', { name: 'Borage' }).then(wishes.retry);
    return (
      <>
        <h1>{useIntl().formatMessage({ id: 'title' })}</h1>
        <p>First draft</p>
        <button onClick={wish}>Wish</button>
        <output>{wishes.error?.message ?? wishes.data?.join()}</output>
      </>
    );
  }`;

let checkout, service;

test.describe.configure({ timeout: 300_000 });
test.afterEach(() => Promise.all([checkout.remove(), service?.stop()]));

async function openHot(server, visit, path, as) {
  await expect.poll(server.output, { timeout: 200_000 }).toContain('Compiled.');
  const page = await visit(`${server.url}/registry.json`, { as });
  await Promise.all([page.waitForResponse('**/__hot'), page.goto(path)]);
  return page;
}

test('a developer works on a remote that was never live, in the deployed site, with her own service', async ({
  site,
  team,
  serve,
  visit,
  allowErrors,
}) => {
  checkout = await tempCheckout([]);
  await writeTinyRemote(checkout.root, [WISHES_PAGE]);
  const source = join(checkout.root, 'mf-seeds/src/page-0.tsx');
  service = await startSeedsService(site.url);
  const before = await team.apps();
  const server = await serve('', {
    args: ['dev', 'mf-seeds', '--site', `${site.url}/articles?page=2`],
    cwd: checkout.root,
    env: { SERVICES: `seeds=${service.url}`, HOST: '0.0.0.0' },
  });
  expect(server.url).toContain('//127.0.0.1:');
  const member = await createMember(site);
  const page = await openHot(server, visit, '/seeds/0', member);
  expect(server.output()).toContain('Writes are real');
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await page.getByRole('button', { name: 'Wish' }).click();
  await expect(page.locator('output')).toHaveText('Borage');

  const isSameDocument = await markDocument(page);
  const shows = (text) => expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });
  await edit(source, 'First draft', 'Second draft');
  await shows('Second draft');
  await edit(join(checkout.root, 'mf-seeds/src/messages/en.json'), 'Seedlings', 'Sprouts');
  await shows('Sprouts');

  await edit(source, 'const cache', "import { Link } from '@bouture/shared/router'; const cache");
  await edit(source, '<output>', '<Link to="/">A first link</Link><output>');
  await shows('A first link');

  allowErrors(/wilted|Module build failed/);
  await edit(source, 'Second draft</p>', 'Third draft</b>');
  await expect(page.locator('#webpack-hot-middleware-clientOverlay')).toContainText('page-0.tsx', {
    timeout: 60_000,
  });
  await edit(source, 'Third draft</b>', '{wilted}</p>');
  await shows('wilted is not defined');
  await edit(source, '{wilted}', 'Fourth draft');
  await shows('Fourth draft');
  const thrown = page.waitForEvent('console', (message) => message.text().includes('wiltedAtLoad'));
  await edit(source, 'const cache', 'wiltedAtLoad(); const cache');
  await thrown;
  await edit(source, 'wiltedAtLoad();', '');
  await edit(source, 'Fourth draft', 'Last draft');
  await shows('Last draft');
  expect(await isSameDocument()).toBe(true);

  await service.stop();
  allowErrors(/503 .*services\/seeds|500 .*seeds\/0/);
  await edit(source, 'Last draft</p>', 'Last draft</b>');
  await shows('page-0.tsx');
  await page.reload();
  await shows('page-0.tsx');
  await edit(source, '</b>', '</p>');
  await shows('This part of the site is unavailable');
  expect(await team.apps()).toEqual(before);
});

test(
  'a developer styles her filler on another team’s page, in that team’s preview',
  { tag: SLOW },
  async ({ site, team, serve, visit }) => {
    const preview = await team.variant('mf-catalogue', 'Offered by', 'Previewed by');
    await team.bouture(['deploy', 'mf-catalogue', '--from', preview.folder, '--preview', 'pr-1']);
    checkout = await tempCheckout([]);
    await writeTinyRemote(checkout.root, [
      "import './tip.css'; export default ({ announce }) => <p className='tip'>Sow {announce.title}</p>;",
    ]);
    const file = (name) => join(checkout.root, 'mf-seeds', name);
    await writeFile(file('src/tip.css'), '.tip { order: 1; }');
    await edit(
      file('remote.config.ts'),
      'routes:',
      "slots: { 'announcement.details': './src/page-0' }, routes:",
    );
    const server = await serve('', { args: ['dev', 'mf-seeds', '--site', site.url], cwd: checkout.root });
    const { id, title } = await postPlant(site, await createMember(site));
    const page = await openHot(server, visit, `/announcements/${id}/details?pin=mf-catalogue@pr-1`);
    await expect(page.getByText('Previewed by')).toBeVisible();
    await expect(page.getByText(`Sow ${title}`)).toHaveCSS('order', '1');

    const isSameDocument = await markDocument(page);
    for (const order of [2, 3]) {
      await writeFile(file('src/tip.css'), `.tip { order: ${order}; }`);
      await expect(page.getByText(`Sow ${title}`)).toHaveCSS('order', String(order), { timeout: 60_000 });
    }
    expect(await isSameDocument()).toBe(true);
  },
);

test(
  'a developer reaches her service from the standalone frame, and her first styled component needs no reload',
  { tag: SLOW },
  async ({ site, serve, visit }) => {
    checkout = await tempCheckout([]);
    await writeTinyRemote(checkout.root, [WISHES_PAGE]);
    service = await startSeedsService(site.url);
    const server = await serve('', {
      args: ['standalone', 'mf-seeds'],
      cwd: checkout.root,
      env: { API_URL: site.url, SERVICES: `seeds=${service.url}` },
    });
    const page = await openHot(server, visit, '/seeds/0', await createMember(site));
    await page.getByRole('button', { name: 'Wish' }).click();
    await expect(page.locator('output')).toHaveText('Borage');

    const isSameDocument = await markDocument(page);
    const styledPage = WISHES_PAGE.replace('<p>First draft</p>', '<Note>Styled</Note>').replace(
      'const cache',
      "import { styled } from 'styled-components'; const Note = styled.p`order: 7;`; const cache",
    );
    await edit(join(checkout.root, 'mf-seeds/src/page-0.tsx'), WISHES_PAGE, styledPage);
    await expect(page.getByText('Styled')).toHaveCSS('order', '7', { timeout: 60_000 });
    expect(await isSameDocument()).toBe(true);
  },
);

test(
  'a developer’s local chat beats the site’s canary, and gets real messages and pictures',
  { tag: SLOW },
  async ({ site, team, serve, visit }) => {
    const canary = await team.variant('mf-chat', 'Your message', 'The canary');
    await team.bouture(['deploy', 'mf-chat', '--from', canary.folder, '--canary', '99']);
    checkout = await tempCheckout(['mf-chat']);
    await edit(join(checkout.root, 'mf-chat/src/messages/en.json'), 'Your message', 'Your words');
    const server = await serve('', { args: ['dev', 'mf-chat', '--site', site.url], cwd: checkout.root });
    const { id, owner, adopter } = await startConversation(site);
    const page = await openHot(server, visit, `/conversations?id=${id}`, adopter);
    const subscribed = page
      .waitForEvent('websocket')
      .then((socket) =>
        socket.waitForEvent('framereceived', ({ payload }) => payload.includes('subscription_succeeded')),
      );
    await page.reload();
    await subscribed;
    const field = page.getByRole('textbox', { name: 'Your words' });
    await field.fill('Half a thought');
    await say(site, owner, id, 'Still free?');
    await expect(page.getByText('Still free?').first()).toBeVisible();
    const picture = page.locator('main img[src^="/pictures/"]').first();
    await picture.evaluate((image) => image.decode());

    const isSameDocument = await markDocument(page);
    await edit(
      join(checkout.root, 'mf-chat/src/composer/composer.tsx'),
      'enterKeyHint="send"',
      'enterKeyHint="go"',
    );
    await expect(field).toHaveAttribute('enterkeyhint', 'go', { timeout: 60_000 });
    await expect(field).toHaveValue('Half a thought');
    expect(await isSameDocument()).toBe(true);
  },
);

import {
  callApi,
  demoLogin,
  losingAnswers,
  renderRemote,
  server,
  testPicture,
  unreachable,
} from '@bouture/platform/testing';
import { startTestServer, throwawayData } from '@bouture/platform/testing/server';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';

// These tests rename the site, which the tests that share the common server would see.
const data = await throwawayData();
const own = await startTestServer(data.dataDir, { args: ['start', '--demo', '--api-only'] });
Object.assign(server, own);
afterAll(() => own.stop().then(data.remove));

const iris = await demoLogin(server, 'iris');
const openEditor = (options) => renderRemote('mf-content', '/moderation/site', { as: iris, ...options });
const fill = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const press = async (text) => fireEvent.click(await screen.findByText(text));
const saved = () => screen.findByText('The site’s identity is saved');
const edit = (fields) => callApi(server, iris, 'POST /site', fields);
const stored = () => callApi(server, null, 'GET /site');
const region = (name) => screen.findByRole('region', { name });

async function visit(path, options) {
  const page = await renderRemote('mf-content', path, options);
  await act(() => page.host.site.load());
  return page;
}

test('a moderator sees what is missing, fills it in, and visitors read it as she typed it', async () => {
  const editor = await openEditor();
  const missing = async () =>
    within(await screen.findByRole('note'))
      .queryAllByRole('listitem')
      .map((item) => item.textContent);
  expect(await missing()).toHaveLength(6);

  await fill('Contact email', 'bonjour@example.org');
  await fill('Publisher', 'Les <b>Mains</b> {vertes}\n1 rue Haute');
  await fill('Director of publication', 'Iris');
  await fill('Data controller', 'Le bureau');
  await fill('Retention of logs and backups', '90 days');
  await fill('About text in French', 'Depuis 1998.');
  await press('Save');
  await saved();
  expect(await missing()).toEqual(['Host', 'About text in English']);
  editor.unmount();

  const notice = await visit('/legal-notice');
  expect(await region('Publisher')).toHaveTextContent('Les <b>Mains</b> {vertes} 1 rue Haute');
  expect(await region('Host')).toHaveTextContent('This has not been filled in yet.');
  expect(screen.getByText('bonjour@example.org')).toHaveAttribute('href', 'mailto:bonjour@example.org');
  notice.unmount();

  await visit('/privacy-policy');
  expect(await region('Data controller')).toHaveTextContent('Le bureau');
  expect(await region('How long data is kept')).toHaveTextContent(
    /A session: 30 days.*Logs and backups: 90 days/,
  );
});

test('a new name, logo and colour show in the moderator’s tab at once, and a pale colour is refused', async () => {
  const { user } = await openEditor();
  await fill('Site name', 'Arrosoir');
  await fill('Main colour', '#ABC');
  await user.upload(screen.getByLabelText('Logo'), testPicture('logo.png'));
  await press('Save');
  expect(await screen.findByText(/This colour is too light/)).toBeVisible();
  expect(document.title).toBe('Site identity · Bouture');

  await fill('Main colour', ' 713 ');
  await press('Save');
  await saved();
  expect(document.title).toBe('Site identity · Arrosoir');
  expect(document.documentElement.style.getPropertyValue('--color-leaf')).toBe('#771133');
  expect((await stored()).logo).toMatch(/^\/pictures\//);

  await press('Go back to the original logo');
  await press('Save');
  await waitFor(async () => expect((await stored()).logo).toBeNull());
  await waitFor(() => expect(screen.queryByText('Keep the current logo')).toBeNull());
});

test('a draft outlives the page, and is merged with what another moderator saved meanwhile', async () => {
  const first = await openEditor();
  await fill('Site name', 'Le mien');
  first.unmount();

  await openEditor();
  await screen.findByDisplayValue('Le mien');
  await edit({ name: 'Le sien', tagline_en: 'Theirs' });
  await press('Save');
  expect(await screen.findByDisplayValue('Le sien')).toBeVisible();
  await press('Continue with my changes');
  await press('Save');
  await saved();
  expect(await stored()).toMatchObject({ name: 'Le mien', tagline: { en: 'Theirs' } });
});

test('a save whose answer is lost is recognised as done', async () => {
  await openEditor({ fetch: losingAnswers('/site') });
  await fill('Site name', 'Perdu');
  await press('Save');
  await saved();
  expect(document.title).toBe('Site identity · Perdu');
});

test('the moderators’ texts replace the built-in ones, in the language that they are written in', async () => {
  await edit({
    name: 'Les Mains vertes',
    tagline_fr: 'Ça pousse',
    about: { fr: 'Depuis 1998.', en: '' },
    privacy: { fr: 'Notre <i>politique</i>.', en: '' },
  });
  const { router, host } = await visit('/about', { language: 'fr' });
  expect(await screen.findByText('Depuis 1998.')).toBeVisible();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Les Mains vertes, en quelques mots');

  await act(() => router.navigate('/'));
  expect(await screen.findByText('Ça pousse')).toBeVisible();

  await act(() => router.navigate('/privacy-policy'));
  expect(await screen.findByText('Notre <i>politique</i>.')).toBeVisible();
  expect(screen.getAllByRole('heading', { level: 2 }).map((title) => title.textContent)).toEqual([
    'Politique de confidentialité',
    'Responsable du traitement',
    'Durées de conservation',
    'Ce que le site compte',
  ]);

  act(() => host.language.set('en'));
  expect(await screen.findByText(/^Les Mains vertes puts people in touch/)).toBeVisible();
});

test('a visitor is not shown the built-in policy when the site’s own cannot be fetched', async () => {
  await edit({ privacy_en: 'Ours.' });
  (await visit('/contact')).unmount();

  await visit('/privacy-policy', { fetch: unreachable('/site') });
  expect(await screen.findByRole('button', { name: /try again|retry/i })).toBeVisible();
  expect(screen.queryByText('Community guidelines')).toBeNull();
});

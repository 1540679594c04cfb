import {
  callApi,
  demoLogin,
  losingAnswers,
  renderRemote,
  server,
  storeFirstFormat,
  testPicture,
  unreachable,
} from '@bouture/platform/testing';
import { startTestServer, throwawayData } from '@bouture/platform/testing/server';
import { CATEGORIES } from '@bouture/shared/contract';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import fr from '../messages/fr.json' with { type: 'json' };

// These tests publish, which would change the demo's lists under the tests that share the common server.
const data = await throwawayData();
const own = await startTestServer(data.dataDir, { args: ['start', '--demo', '--api-only'] });
Object.assign(server, own);
afterAll(() => own.stop().then(data.remove));

const iris = await demoLogin(server, 'iris');
const open = (path, options) => renderRemote('mf-content', path, { as: iris, ...options });
const fill = async (label, value) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });
const press = async (text) => fireEvent.click(await screen.findByText(text));
const search = (q) => callApi(server, null, `GET /articles?q=${q}`);
const publish = (title) =>
  callApi(server, iris, 'POST /articles', { title, content: 'Avant.', category: 'Herb Garden' });
const saved = () => screen.findByRole('heading', { name: 'Manage articles' });

async function write(title, text) {
  await fill('Title', title);
  await screen.findByText('Herb Garden');
  await fill('Category', 'Herb Garden');
  await fill('Text', text);
}

test('a text outlives a refusal and an expired session, and only its author finds it again', async () => {
  const session = await demoLogin(server, 'iris');
  const first = await open('/moderation/articles/new', { as: session });
  await write('x'.repeat(121), 'Une longue nuit de travail.');
  await press('Publish');
  expect(await screen.findByText('At most 120 characters.')).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('Title')).toHaveFocus());

  await fill('Title', 'Hivernage');
  await first.user.upload(screen.getByLabelText('Picture'), testPicture('serre.png'));
  await callApi(server, session, 'POST /users/logout');
  await press('Publish');
  await waitFor(() => expect(first.url()).toContain('/auth/login'));
  first.unmount();

  const colleague = { token: 'another', user: { ...iris.user, id: iris.user.id + 1 } };
  const second = await open('/moderation/articles/new', { as: colleague, fetch: unreachable() });
  await act(() => second.host.store.get(second.host.drafts.current)('mf-content', 'articles').sync());
  expect(screen.getByLabelText('Text')).toHaveValue('');
  second.unmount();

  await open('/moderation/articles', { as: await demoLogin(server, 'iris') });
  await press('Hivernage');
  await screen.findByDisplayValue('Une longue nuit de travail.');
  expect(screen.getByText('serre.png')).toBeVisible();
  await press('Discard the draft');
  expect(screen.getByLabelText('Text')).toHaveValue('');
});

test('a moderator whose answer is lost, and who then writes another article, has both', async () => {
  let send = losingAnswers('/api/articles', unreachable('/attempts'));
  await open('/moderation/articles/new', { fetch: (request) => send(request) });
  await write('Marcottage', 'Le premier.');
  await press('Publish');
  await screen.findByText('Saving failed, but your text is kept');

  await write('Marcottage aérien', 'Le second.');
  send = fetch;
  await press('Publish');
  await saved();
  expect(screen.getByText('“Marcottage” was sent after all.')).toBeVisible();
  expect(await search('marcottage')).toMatchObject([{ content: 'Le second.' }, { content: 'Le premier.' }]);
  expect(screen.queryByText('You have a draft')).not.toBeInTheDocument();
});

test('drafts in the first stored format are carried over, for their author alone', async () => {
  const { id, updated_at } = await publish('Paillage');
  const base = { title: 'Paillage', category: 'Herb Garden', content: 'Avant.', image: '' };
  const blank = { title: '', category: '', content: '', image: '' };
  const begun = {
    fields: { ...blank, title: 'Semis', image: 'file:a.png' },
    base: blank,
    idempotencyKey: 'a',
  };
  const edited = {
    fields: { ...base, content: 'Après.' },
    base,
    target: { id, updated_at },
    idempotencyKey: 'b',
  };
  const colleague = { '0/articles': { new: { ...begun, fields: { ...blank, title: 'Collègue' } } } };
  storeFirstFormat('content-drafts', {
    [`${iris.user.id}/articles`]: { new: begun, [id]: edited },
    ...colleague,
  });

  const first = await open('/moderation/articles/new');
  await screen.findByDisplayValue('Semis');
  await waitFor(() => expect(JSON.parse(localStorage.root)['content-drafts'].value).toEqual(colleague));
  first.unmount();

  await open(`/moderation/articles/${id}`);
  await screen.findByDisplayValue('Après.');
  await press('Save');
  await saved();
  expect(await search('paillage')).toMatchObject([{ id, content: 'Après.' }]);
  expect(await screen.findByText('You have a draft')).toBeVisible();
});

test('a moderator reads what a colleague saved meanwhile, and keeps the fields that she did not touch', async () => {
  const { id, updated_at } = await publish('Greffe');
  await open(`/moderation/articles/${id}`);
  await fill('Text', 'Mon texte.');
  const theirs = { title: 'Greffe en fente', content: 'Son texte.', category: 'Herb Garden', updated_at };
  await callApi(server, iris, `POST /articles/${id}`, theirs);

  await press('Save');
  const conflict = within(await screen.findByRole('group', { name: 'A newer version has been saved' }));
  expect(conflict.getByRole('textbox')).toHaveValue('Son texte.');
  expect(await search('fente')).toMatchObject([{ content: 'Son texte.' }]);

  await press('Continue with my changes');
  await press('Save');
  await saved();
  expect(await search('fente')).toMatchObject([{ title: 'Greffe en fente', content: 'Mon texte.' }]);
});

test('a moderator whose article is deleted while she edits it can publish her text again', async () => {
  const { id } = await publish('Bokashi');
  await open(`/moderation/articles/${id}`);
  await fill('Text', 'Mon texte.');
  await callApi(server, iris, `DELETE /articles/${id}`);
  await press('Save');
  await screen.findByText(/has been deleted in the meantime/);
  await screen.findByDisplayValue('Mon texte.');

  await press('Publish');
  await saved();
  expect(await search('bokashi')).toMatchObject([{ title: 'Bokashi', content: 'Mon texte.' }]);
});

test('the public list never shows what a moderator has just edited or deleted, even while it loads', async () => {
  const { id } = await publish('Kokedama');
  let hanging = false;
  const { router } = await open('/articles?q=kokedama', {
    fetch: (request) => (hanging ? new Promise(() => undefined) : fetch(request)),
  });
  const go = (path) => act(() => router.navigate(path));
  async function expectForgotten(title) {
    hanging = true;
    await go('/articles?q=kokedama');
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Articles');
    expect(screen.queryByText(title)).not.toBeInTheDocument();
    hanging = false;
  }
  await screen.findByText('Kokedama');

  await go(`/moderation/articles/${id}`);
  await fill('Title', 'Kokedama de mousse');
  await press('Save');
  await saved();
  await expectForgotten('Kokedama');

  await go('/moderation/articles');
  await go('/articles?q=kokedama');
  await screen.findByText('Kokedama de mousse');
  await go('/moderation/articles');
  fireEvent.click(await screen.findByLabelText('Delete: Kokedama de mousse'));
  await press('Delete');
  await screen.findByText('Deleted');
  await expectForgotten('Kokedama de mousse');
});

test('a moderator creates, renames and deletes categories, and her list follows', async () => {
  await callApi(server, iris, 'POST /articles', { title: 'Ollas', content: 'Texte.', category: 'Eau' });
  await open('/moderation/articles?q=ollas', { language: 'fr' });
  await press('Catégories');
  await fill('Nom de la nouvelle catégorie', 'Plantes à fleurs');
  await press('Ajouter');
  await screen.findByText('Une catégorie porte déjà ce nom.');

  await fill('Nom de la nouvelle catégorie', 'Outils');
  await press('Ajouter');
  fireEvent.click(await screen.findByLabelText('Supprimer : Outils'));
  await waitFor(() => expect(screen.queryByText('Outils')).not.toBeInTheDocument());
  expect(screen.queryByLabelText('Supprimer : Eau')).not.toBeInTheDocument();

  fireEvent.click(screen.getByLabelText('Renommer : Eau'));
  await fill('Nouveau nom de « Eau »', 'Arrosage');
  await press('Renommer');
  await waitFor(() => expect(screen.getByRole('article')).toHaveTextContent('Arrosage'));
});

test('a stranger’s message stays text, on the page and in the reply, and is not stored in the browser', async () => {
  const message = '<b>Bonjour</b> &bcc=eve@example.org\nCc: eve@example.org';
  await callApi(server, null, 'POST /contact-submissions', {
    name: 'Zoé',
    email: 'z?cc=e&x@example.org',
    message,
  });
  const { unmount } = await open('/moderation/contact?show=waiting');
  const letter = within((await screen.findAllByRole('article'))[0]);
  expect(letter.getByText('<b>Bonjour</b> &bcc=eve@example.org')).toBeVisible();
  const reply = new URL(letter.getByRole('link', { name: 'Reply' }).href);
  expect(decodeURIComponent(reply.pathname)).toBe('z?cc=e&x@example.org');
  expect(Object.fromEntries(reply.searchParams)).toEqual({
    subject: 'Your message to Bouture',
    body: `\r\n\r\n> ${message.replace('\n', ' ')}`,
  });

  fireEvent.click(letter.getByText('Mark as handled'));
  await letter.findByText('Mark as not handled');
  unmount();
  expect(localStorage.getItem('root')).not.toContain('Bonjour');
});

test('each plant category, typed as the French pages show it, is that category', async () => {
  for (const name of CATEGORIES) {
    const article = { title: 'Classement', content: 'Texte.', category: fr[`category.${name}`] };
    expect((await callApi(server, iris, 'POST /articles', article)).article_category.name).toBe(name);
  }
});

test('a moderator gives an end to a draft that has no such fields, is told that it is too early, then removes it', async () => {
  const fields = {
    title: 'Nuit des semis',
    date: '2037-06-06',
    time: '20:00',
    time_zone: 'Europe/Brussels',
    location: 'Ixelles',
    organized_by: 'Le jardin',
    organizer_email: 'jardin@example.org',
    description: 'Une lampe.',
    image: '',
  };
  const base = Object.fromEntries(Object.keys(fields).map((name) => [name, '']));
  storeFirstFormat('content-drafts', {
    [`${iris.user.id}/events`]: { new: { fields, base, idempotencyKey: 'c' } },
  });
  const stored = async () => (await callApi(server, null, 'GET /events?q=ixelles'))[0];
  const listed = () => screen.findByRole('heading', { name: 'Gérer les événements' });

  const first = await open('/moderation/events/new', { language: 'fr' });
  await screen.findByDisplayValue('Nuit des semis');
  expect(screen.getByLabelText('Fuseau horaire du lieu')).toHaveDisplayValue('Bruxelles');
  await fill('Heure de fin', '02:00');
  await press('Publier');
  await screen.findByText(/^La fin doit venir après le début/);
  await fill('Date de fin', '2037-06-07');
  await press('Publier');
  await listed();
  const { id, end_date } = await stored();
  expect(end_date).toBe('2037-06-07T00:00:00.000Z');
  first.unmount();

  await open(`/moderation/events/${id}`, { language: 'fr' });
  expect(await screen.findByLabelText('Heure de fin')).toHaveValue('02:00');
  await fill('Date de fin', '');
  await fill('Heure de fin', '');
  await press('Enregistrer');
  await listed();
  expect((await stored()).end_date).toBeNull();
});

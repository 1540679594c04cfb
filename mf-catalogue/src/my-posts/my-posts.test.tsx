import {
  callApi,
  createMember,
  demoLogin,
  losingAnswers,
  postPlant,
  renderRemote,
  server,
  testPicture,
  unreachable,
} from '@bouture/platform/testing';
import type { Rendered, RenderOptions, TestMember } from '@bouture/platform/testing';
import type { Announce } from '@bouture/shared/contract';
import { expect, test } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';

const button = (name: string) => screen.getByRole('button', { name });
const field = (label: string) => screen.getByLabelText(label);
const availabilityOf = (title: string) => `Availability of ${title}AvailableReservedGiven`;
const place = () =>
  ['Postal code', 'City', 'Country'].map((label) => (field(label) as HTMLInputElement).value);
const storedPosts = (member: TestMember) => callApi<Announce[]>(server, member, 'GET /user/announces');
const postCount = ({ host }: Rendered) => host.store.get(host.session.user)?.announces_count;

async function open(as: TestMember, options: RenderOptions = {}) {
  const page = await renderRemote('mf-catalogue', '/slots/profile.posts', { as, ...options });
  await screen.findByText(/You have no posts yet|results? shown/);
  return page;
}

async function fill({ user }: Rendered, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await user.clear(field(label));
    await user.paste(value);
  }
}

async function draftBasil(page: Rendered) {
  await page.user.click(button('Create Post'));
  await page.user.upload(field('Photos'), testPicture());
  await page.user.selectOptions(field('Category'), 'Herb Garden');
  await fill(page, {
    Title: 'Basilic',
    Description: 'Semé en mars.',
    City: 'Nice',
    Country: 'France',
    'Postal code': '06000',
  });
}

test('a member posts a plant, which comes first as pending, and the form keeps only her place', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { title: 'Pilea' });
  const page = await open(member);
  await draftBasil(page);
  expect(screen.getByRole('dialog')).toHaveTextContent('pending until a moderator accepts it');
  await page.user.click(button('Submit post'));

  expect(await screen.findByText('Announce created successfully!')).toBeVisible();
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(screen.getAllByRole('article').map((card) => card.textContent)).toEqual([
    'PendingHerb GardenBasilicSemé en mars.Nice, France (06000)' + availabilityOf('Basilic'),
    'AcceptedIndoor PlantsPileaBien racinée.Nantes, France (44000)' + availabilityOf('Pilea'),
  ]);
  await waitFor(() => expect(postCount(page)).toBe(2));
  await page.user.click(button('Create Post'));
  expect(field('Title')).toHaveValue('');
  expect(screen.queryByRole('button', { name: 'Remove plant.png' })).toBeNull();
  expect(place()).toEqual(['06000', 'Nice', 'France']);

  await fill(page, { 'Postal code': '44000' });
  await waitFor(() => expect(place()).toEqual(['44000', 'Nantes', 'France']));
});

test('a member is shown what is missing, and keeps her draft when she closes the form', async () => {
  const page = await open(await createMember(server));
  await page.user.click(button('Create Post'));
  await fill(page, { Title: 'Basilic', City: '   ' });
  await page.user.click(button('Submit post'));
  expect(field('Photos')).toHaveAccessibleDescription(/^Add a photo of the plant\./);
  expect(field('Photos')).toHaveFocus();
  expect(field('City')).toHaveAccessibleDescription('Required field');
  expect(field('Title')).not.toHaveAttribute('aria-invalid');

  await page.user.keyboard('{Escape}');
  await page.user.click(button('Create Post'));
  await waitFor(() => expect(field('Title')).toHaveValue('Basilic'));
});

test('a member whose picture is refused sees why on that field, and keeps what she typed', async () => {
  const page = await open(await createMember(server));
  await draftBasil(page);
  await page.user.upload(field('Photos'), new File(['not a picture'], 'fake.png', { type: 'image/png' }));
  await page.user.click(button('Submit post'));
  expect(await screen.findByText('Announce creation failed!')).toBeVisible();
  expect(field('Photos')).toHaveAccessibleDescription(/^Photo 2: This file is not an image/);
  expect(field('Description')).toHaveValue('Semé en mars.');
});

test('a half-written post outlives a reload, photo included, until it is sent', async () => {
  const member = await createMember(server);
  const first = await open(member);
  await draftBasil(first);
  first.unmount();

  const { user } = await open(member);
  await user.click(button('Create Post'));
  await screen.findByRole('button', { name: 'Remove plant.png' });
  await user.click(button('Discard the draft'));
  expect(field('Title')).toHaveValue('');
  await user.click(button('Bring it back'));
  await user.click(button('Submit post'));
  await screen.findByText('Announce created successfully!');
  expect(await storedPosts(member)).toMatchObject([{ title: 'Basilic', city: 'Nice' }]);
});

test('a member whose answer is lost is told that the post is stored, and the next plant is another post', async () => {
  const member = await createMember(server);
  const page = await open(member, { fetch: losingAnswers('/api/announces') });
  await draftBasil(page);
  await page.user.click(button('Submit post'));
  await screen.findByText('Announce created successfully!');

  await draftBasil(page);
  await fill(page, { Title: 'Menthe' });
  await page.user.click(button('Submit post'));
  await screen.findByRole('link', { name: 'Menthe' });
  expect(await storedPosts(member)).toMatchObject([{ title: 'Menthe' }, { title: 'Basilic' }]);
});

test.each([
  ['as it was', {}, 'Announce created successfully!', ['Basilic']],
  ['for another plant', { Title: 'Menthe' }, 'Announce created successfully!', ['Menthe', 'Basilic']],
  ['corrected', { Description: 'Semé en avril.' }, /was sent after all.*adds a second one/, ['Basilic']],
])(
  'when the line drops after a post is stored, the form sent again %s overwrites nothing',
  async (_, changes, told, titles) => {
    const member = await createMember(server);
    let send = losingAnswers('/api/announces', unreachable('/attempts'));
    const page = await open(member, { fetch: (request) => send(request) });
    await draftBasil(page);
    await page.user.click(button('Submit post'));
    await screen.findByText('Announce creation failed!');
    await fill(page, changes);
    send = fetch;
    await page.user.click(button('Submit post'));
    await screen.findByText(told);
    const posts = await storedPosts(member);
    expect(posts.map(({ title }) => title)).toEqual(titles);
    expect(posts.at(-1)).toMatchObject({ description: 'Semé en mars.' });
    expect(screen.getAllByRole('article')).toHaveLength(titles.length);
  },
);

test('a member who closed the page in mid-send is told that the post was stored', async () => {
  const member = await createMember(server);
  const first = await open(member, { fetch: losingAnswers('/api/announces', unreachable('/attempts')) });
  await draftBasil(first);
  await first.user.click(button('Submit post'));
  await screen.findByText('Announce creation failed!');
  first.unmount();

  const { user } = await open(member);
  await user.click(button('Create Post'));
  expect(await screen.findByText('“Basilic” was sent after all.')).toBeVisible();
  expect(field('Title')).toHaveValue('');
});

async function editElsewhere(member: TestMember, { id }: Announce, fields: Record<string, string | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return callApi<Announce>(server, member, `POST /announces/${id}?_method=PUT`, form);
}

test('a title changed on a stale page keeps the text and photos that another device saved', async () => {
  const member = await createMember(server);
  const post = await postPlant(server, member, { title: 'Pilea' });
  const page = await open(member);
  const { images } = await editElsewhere(member, post, {
    description: 'Du portable.',
    images: testPicture(),
  });
  await page.user.click(button('Edit Pilea'));
  await fill(page, { Title: 'Pilea géant' });
  await page.user.click(button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  expect(await storedPosts(member)).toMatchObject([
    { title: 'Pilea géant', description: 'Du portable.', images },
  ]);
});

test.each([
  ['Continue with my changes', 'Du téléphone.'],
  ['Keep the saved version', 'Du portable.'],
])(
  'a member sees both texts when two devices change the same field, and chooses “%s”',
  async (choice, description) => {
    const member = await createMember(server);
    const post = await postPlant(server, member, { title: 'Pilea' });
    const page = await open(member);
    await editElsewhere(member, post, { description: 'Du portable.' });
    await page.user.click(button('Edit Pilea'));
    await fill(page, { Title: 'Pilea géant', Description: 'Du téléphone.' });
    await page.user.click(button('Save changes'));
    expect(await screen.findByLabelText('Description (saved version)')).toHaveValue('Du portable.');
    expect(await storedPosts(member)).toMatchObject([{ title: 'Pilea', description: 'Du portable.' }]);

    await page.user.click(button(choice));
    await page.user.click(button('Save changes'));
    await screen.findByText('Announce updated successfully!');
    expect(await storedPosts(member)).toMatchObject([{ title: 'Pilea géant', description }]);
  },
);

test('a half-made edit outlives Escape, and is saved once though its answer is lost', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { title: 'Pilea' });
  const page = await open(member, { fetch: losingAnswers('_method=PUT') });
  await page.user.click(button('Edit Pilea'));
  await fill(page, { Description: 'Trois pieds.' });
  await page.user.keyboard('{Escape}');
  expect(screen.getByText('You have changes that are not saved.')).toBeVisible();

  await page.user.click(button('Edit Pilea'));
  await waitFor(() => expect(field('Description')).toHaveValue('Trois pieds.'));
  await page.user.click(button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  expect(screen.queryByText('You have changes that are not saved.')).toBeNull();
  expect(await storedPosts(member)).toMatchObject([{ description: 'Trois pieds.' }]);
});

test('a published post that is saved unchanged stays published', async () => {
  const member = await createMember(server);
  const post = await postPlant(server, member, { title: 'Pilea' });
  const page = await open(member);
  await page.user.click(button('Edit Pilea'));
  await fill(page, { Title: 'Pilea ' });
  await page.user.click(button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  expect(await storedPosts(member)).toMatchObject([{ status: 'accepted', updated_at: post.updated_at }]);
});

test('a member reads why her post was rejected and mends it: it is pending again, with the same picture', async () => {
  const member = await createMember(server);
  const { id, updated_at, image } = await postPlant(server, member, {
    title: 'Cactus',
    description: 'a'.repeat(101),
    status: 'pending',
  });
  const decision = { status: 'rejected', updated_at, reason: 'Pas de vente' };
  await callApi(server, await demoLogin(server, 'iris'), `POST /moderation/announces/${id}`, decision);
  const page = await open(member);
  for (const text of ['Rejected', 'Reason: Pas de vente', `${'a'.repeat(100)}…`])
    expect(within(screen.getByRole('article')).getByText(text)).toBeVisible();

  await page.user.click(button('Edit Cactus'));
  await fill(page, { Description: 'a'.repeat(5001) });
  await page.user.click(button('Save changes'));
  await screen.findByText('Announce update failed!');
  expect(field('Description')).toHaveAttribute('aria-invalid', 'true');
  expect(field('Description')).toHaveValue('a'.repeat(5001));

  await fill(page, { Description: 'À donner.' });
  await page.user.click(button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  expect(screen.getByRole('article').textContent).toBe(
    'PendingIndoor PlantsCactusÀ donner.Nantes, France (44000)' + availabilityOf('Cactus'),
  );
  expect(await storedPosts(member)).toMatchObject([{ id, image, description: 'À donner.' }]);
});

test('a member’s town is completed or offered, but never over her own words nor abroad', async () => {
  const page = await open(await createMember(server));
  const choice = () => screen.findByLabelText('Several towns share this code');
  await page.user.click(button('Create Post'));
  await fill(page, { 'Postal code': '69004' });
  await waitFor(() => expect(place()).toEqual(['69004', 'Lyon', 'France']));

  await fill(page, { 'Postal code': '01400' });
  await choice();
  expect(field('City')).toHaveValue('');
  await page.user.selectOptions(await choice(), 'Romans');
  expect(field('City')).toHaveValue('Romans');

  await fill(page, { City: 'Mon hameau', 'Postal code': '01500' });
  await within(await choice()).findByText('Ambérieu-en-Bugey');
  expect(field('City')).toHaveValue('Mon hameau');
  await fill(page, { Country: 'Deutschland' });
  expect(screen.queryByLabelText('Several towns share this code')).toBeNull();
});

test('a member adds photos up to five, drops one and picks the cover, and her first is not sent again', async () => {
  const member = await createMember(server);
  const { image } = await postPlant(server, member, { title: 'Pilea' });
  const { user } = await open(member);
  const named = (name: string) => new File([testPicture()], name, { type: 'image/png' });
  await user.click(button('Edit Pilea'));
  await user.upload(field('Photos'), ['a', 'b', 'c', 'd', 'e'].map(named));
  expect(screen.getByRole('alert')).toHaveTextContent('5 files');
  expect(screen.queryByRole('button', { name: 'Remove e' })).toBeNull();
  await user.click(button('Remove a'));
  expect(field('Photos')).toHaveFocus();
  await user.click(button('Use c as the cover'));
  await user.click(button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  const fresh = expect.not.stringContaining(image);
  expect(await storedPosts(member)).toMatchObject([
    { images: [fresh, expect.stringContaining(image), fresh, fresh] },
  ]);
});

test('a member who passes through Reserved on her way to Given ends with Given, and no new review', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { title: 'Pilea' });
  const { user } = await open(member);
  for (const value of ['Reserved', 'Given']) await user.selectOptions(field('Availability of Pilea'), value);
  await screen.findByText(/Your plant is given/);
  expect(field('Availability of Pilea')).toHaveDisplayValue('Given');
  expect(await storedPosts(member)).toMatchObject([{ status: 'accepted', availability: 'given' }]);
});

test('a member deletes a post after a warning, even if the first answer is lost', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { title: 'Pilea' });
  const user = await callApi<TestMember['user']>(server, member, 'GET /user');
  let losses = 1;
  const page = await open(
    { ...member, user },
    {
      async fetch(request) {
        const response = await fetch(request);
        if (request.method === 'DELETE' && losses-- > 0) throw new TypeError('lost');
        return response;
      },
    },
  );
  expect(postCount(page)).toBe(1);
  await page.user.click(button('Delete Pilea'));
  expect(
    screen.getByText('Are you sure you want to delete this post? This action cannot be undone.'),
  ).toBeVisible();
  await page.user.click(button('Delete'));
  await screen.findByText('Announce deletion failed!');
  await page.user.click(button('Delete'));
  await screen.findByText('Announce deleted successfully!');
  expect(screen.getByText('You have no posts yet')).toBeVisible();
  await waitFor(() => expect(postCount(page)).toBe(0));
  expect(await storedPosts(member)).toEqual([]);
});

test('a member who empties the page that is shown gets her next posts', async () => {
  const member = await createMember(server);
  for (const title of ['Aloès', 'Buis']) await postPlant(server, member, { title, status: 'pending' });
  const { user } = await open(member, {
    fetch: (request) =>
      fetch(
        request.url.endsWith('/user/announces') ? new Request(`${request.url}?size=1`, request) : request,
      ),
  });
  expect(button('Load more')).toBeVisible();
  await user.click(button('Delete Buis'));
  await user.click(button('Delete'));
  expect(await screen.findByRole('link', { name: 'Aloès' })).toBeVisible();
});

test('Edit Post repeats the reason of a rejection, also once the post has been sent again', async () => {
  const member = await createMember(server);
  const { id, updated_at } = await postPlant(server, member, { title: 'Pilea', status: 'pending' });
  const decision = { status: 'rejected', reason: 'Photo floue', updated_at };
  await callApi(server, await demoLogin(server, 'iris'), `POST /moderation/announces/${id}`, decision);
  const page = await open(member);
  await page.user.click(button('Edit Pilea'));
  expect(screen.getByRole('dialog')).toHaveTextContent('Reason: Photo floue');
  await fill(page, { Title: 'Pilea net' });
  await page.user.click(button('Save changes'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await page.user.click(button('Edit Pilea net'));
  expect(screen.getByRole('dialog')).toHaveTextContent('Reason: Photo floue');
});

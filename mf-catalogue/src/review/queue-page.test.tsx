import {
  callApi,
  createMember,
  demoLogin,
  postPlant,
  renderRemote,
  server,
  type TestMember,
} from '@bouture/platform/testing';
import type { Announce } from '@bouture/shared/contract';
import { beforeAll, expect, test } from '@jest/globals';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';

const QUEUE = '/moderation/announcements';
const description = 'Une longue description. '.repeat(20).trim();
let owner: TestMember;
let iris: TestMember;
const stored = ({ id }: Announce) => callApi<Announce>(server, owner, `GET /announces/${id}`);

/** Posts a plant and opens the queue on it, however many others are waiting. */
async function review(waiting?: Announce) {
  const post = waiting ?? (await postPlant(server, owner, { status: 'pending', description }));
  const { user } = await renderRemote('mf-catalogue', QUEUE, {
    as: iris,
    fetch(request) {
      return fetch(
        request.url.endsWith('/moderation/announces')
          ? new Request(`${request.url}?size=100`, request)
          : request,
      );
    },
  });
  const element = (await screen.findByText(post.title)).closest('article')!;
  const card = within(element);
  const press = async (name: string) => {
    await waitFor(() => expect(card.getByRole('button', { name })).not.toHaveAttribute('aria-disabled'));
    await user.click(card.getByRole('button', { name }));
  };
  const expectGone = () => waitFor(() => expect(element).not.toBeInTheDocument());
  return { post, user, card, press, expectGone };
}

beforeAll(async () => {
  [owner, iris] = await Promise.all([createMember(server), demoLogin(server, 'iris')]);
});

test('a member who is not a moderator does not find the queue', async () => {
  const { url } = await renderRemote('mf-catalogue', QUEUE, { as: owner });
  expect(url()).toBe('/404');
});

test('a moderator sees the picture and the whole text, and accepts the post', async () => {
  const { post, card, press, expectGone } = await review();
  expect(card.getByRole('img').getAttribute('src')).toContain(post.image);
  expect(card.getByText(description)).toBeVisible();
  await press('Accept');
  await expectGone();
  expect(screen.getByText('Post accepted')).toBeVisible();
  expect(await stored(post)).toMatchObject({ status: 'accepted' });
});

test('a moderator reads why a resubmitted post was rejected and reported, and her browser stores neither', async () => {
  const { id, updated_at } = await postPlant(server, owner);
  await callApi(server, await createMember(server), `POST /announces/${id}/reports`, {
    reason: 'Il la <b>vend</b>',
  });
  await callApi(server, iris, `POST /moderation/announces/${id}`, {
    status: 'rejected',
    reason: 'Retirez le prix',
    updated_at,
  });
  const { card } = await review(
    await callApi<Announce>(server, owner, `PUT /announces/${id}`, { title: `Sans prix ${id}` }),
  );
  expect(card.getAllByRole('note').map((note) => note.textContent)).toEqual([
    'Rejected before, then editedReason: Retirez le prix',
    expect.stringMatching(/^1 report.*still openIl la <b>vend<\/b>$/),
  ]);
  await waitFor(() => expect(localStorage.getItem('root')).toContain('review-queue'));
  expect(localStorage.getItem('root')).not.toMatch(/Retirez|<b>vend/);
});

test('a second tap on Accept does not publish the post that slides under the finger', async () => {
  const next = await postPlant(server, owner, { status: 'pending' });
  const { press, expectGone } = await review();
  const accept = within(screen.getByRole('article', { name: next.title })).getByRole('button', {
    name: 'Accept',
  });
  await press('Accept');
  await expectGone();
  fireEvent.click(accept);
  expect(accept).not.toHaveAttribute('aria-busy');
  await waitFor(() => expect(accept).not.toHaveAttribute('aria-disabled'));
  expect(await stored(next)).toMatchObject({ status: 'pending' });
});

test('a moderator rejects a post, once she has given a reason', async () => {
  const { post, user, press, expectGone } = await review();
  await press('Reject');
  const confirm = () =>
    user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Reject' }));
  await confirm();
  expect(screen.getByRole('textbox')).toBeInvalid();
  await user.paste('Photo floue');
  await confirm();
  await expectGone();
  expect(await stored(post)).toMatchObject({ status: 'rejected', rejection_reason: 'Photo floue' });
});

test('a moderator is shown the new version of a post that was edited while she read it', async () => {
  const { post, card, press, expectGone } = await review();
  await callApi(server, owner, `POST /announces/${post.id}?_method=PUT`, {
    ...post,
    image: undefined,
    description: 'À vendre.',
  });
  await press('Accept');
  expect(await card.findByRole('alert')).toHaveTextContent('edited while you were reading it');
  expect(card.getByText('À vendre.')).toBeVisible();
  expect(await stored(post)).toMatchObject({ status: 'pending' });
  await press('Accept');
  await expectGone();
  expect(await stored(post)).toMatchObject({ status: 'accepted' });
});

test.each([
  ['deleted', (post: Announce) => callApi(server, owner, `DELETE /announces/${post.id}`)],
  [
    'reviewed',
    ({ id, updated_at }: Announce) =>
      callApi(server, iris, `POST /moderation/announces/${id}`, { status: 'rejected', updated_at }),
  ],
])('a moderator is told that a post was %s meanwhile, and it leaves her queue', async (_, settle) => {
  const { post, press, expectGone } = await review();
  await settle(post);
  await press('Accept');
  await expectGone();
  expect(screen.getByText('This post has already been reviewed or deleted')).toBeVisible();
});

import { createMember, postPlant, renderRemote, server } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react';

/** No post of the shared server is thirty days old, so these calls are rewritten on their way. */
const rewriting =
  (path: string, rewrite: (request: Request) => Promise<unknown>) => async (request: Request) =>
    request.url.endsWith(path) ? new Response(JSON.stringify(await rewrite(request))) : fetch(request);

test('opening the mail’s link answers, and one press gives the other answer', async () => {
  const answers: unknown[] = [];
  const { user } = await renderRemote('mf-catalogue', '/announcements/answer?post=7&answer=no&token=abc', {
    fetch: rewriting('/announces/7/answer', async (request) => {
      answers.push(await request.json());
      return { title: 'Pilea', kind: 'offer' };
    }),
  });
  expect(await screen.findByText(/“Pilea” is marked as given/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'It is still there after all' }));
  expect(await screen.findByText(/“Pilea” stays current/)).toBeVisible();
  expect(answers).toEqual(['no', 'yes'].map((answer) => ({ token: 'abc', answer })));
});

test('a link that no longer works says so, and leads to the profile', async () => {
  await renderRemote('mf-catalogue', '/announcements/answer?post=1&answer=no&token=abc');
  expect(await screen.findByRole('alert')).toHaveTextContent('This link no longer works');
  expect(screen.getByRole('link', { name: 'Manage my posts' })).toHaveAttribute('href', '/profile');
});

test('an owner puts back a post that has left the list', async () => {
  const member = await createMember(server);
  const post = await postPlant(server, member);
  const { user } = await renderRemote('mf-catalogue', '/slots/profile.posts', {
    as: member,
    fetch: rewriting('/user/announces', async () => [{ ...post, expired: true }]),
  });
  await user.click(await screen.findByRole('button', { name: 'Put it back' }));
  expect(await screen.findByText('Your post is in the list')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Put it back' })).toBeNull();
});

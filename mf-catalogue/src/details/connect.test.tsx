import {
  callApi,
  createMember,
  expectConsoleError,
  postPlant,
  renderRemote,
  server,
  type RenderOptions,
  type TestMember,
} from '@bouture/platform/testing';
import type { Announce, Conversation } from '@bouture/shared/contract';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';

let plant: Announce;
const button = (name: string) => screen.getByRole('button', { name });
const conversationsOf = (member: TestMember) =>
  callApi<Conversation[]>(server, member, 'GET /user/conversations');
const returning = () => `redirected_from=%2Fannouncements%2F${plant.id}%2Fdetails`;

async function pressConnect(options: RenderOptions = {}) {
  const page = await renderRemote('mf-catalogue', `/announcements/${plant.id}/details`, options);
  await page.user.click(await screen.findByRole('button', { name: 'Connect with Élise Morel' }));
  return page;
}

beforeAll(async () => {
  plant = await postPlant(server, await createMember(server, { name: 'Élise Morel' }));
});

test.each(['Sign in', 'Close'])(
  'a guest who presses "%s" in the popup goes to login, with a way back',
  async (name) => {
    const { user, url } = await pressConnect();
    expect(screen.getByRole('dialog', { name: 'Sign in required' })).toBeVisible();
    await user.click(button(name));
    await waitFor(() => expect(url()).toBe(`/auth/login?${returning()}`));
  },
);

test('an unverified member is sent to verify her address, with a way back', async () => {
  const { url } = await pressConnect({ as: await createMember(server, { verified: false }) });
  await waitFor(() => expect(url()).toBe(`/auth/email-verification-required?${returning()}`));
});

test('a member cancels and nothing happens; she confirms and lands in the conversation', async () => {
  const member = await createMember(server);
  const { user, url } = await pressConnect({ as: member });
  await user.click(button('Cancel'));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(await conversationsOf(member)).toEqual([]);

  await user.click(button('Connect with Élise Morel'));
  await user.click(button('Confirm'));
  await screen.findByText("Another remote's page");
  const [conversation] = await conversationsOf(member);
  expect(conversation).toMatchObject({ announce: { id: plant.id }, receiver: { id: plant.user.id } });
  expect(url()).toBe(`/conversations?id=${conversation?.id}`);
});

test('a member whose connection fails sees no message, and can confirm again', async () => {
  expectConsoleError(/Error creating conversation/);
  const logged = jest.spyOn(console, 'error');
  let online = false;
  const { user, url } = await pressConnect({
    as: await createMember(server),
    fetch: (request) =>
      online || !request.url.endsWith('/conversations')
        ? fetch(request)
        : Promise.reject(new TypeError('offline')),
  });
  await user.click(button('Confirm'));
  await waitFor(() => expect(logged).toHaveBeenCalledWith('Error creating conversation', expect.anything()));
  logged.mockRestore();
  await waitFor(() => expect(button('Confirm')).toBeEnabled());
  expect(screen.queryByRole('alert')).toBeNull();

  online = true;
  await user.click(button('Confirm'));
  await waitFor(() => expect(url()).toMatch(/^\/conversations\?id=\d+$/));
});

test('a member is told when the plant was given while her page was open', async () => {
  const owner = await createMember(server);
  const { id } = await postPlant(server, owner);
  const as = await createMember(server);
  const { user } = await renderRemote('mf-catalogue', `/announcements/${id}/details`, { as });
  await user.click(await screen.findByRole('button', { name: /^Connect with/ }));
  await callApi(server, owner, `POST /announces/${id}/availability`, { availability: 'given' });
  await user.click(button('Confirm'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/given/);
});

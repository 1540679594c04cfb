import {
  callApi,
  createMember,
  demoLogin,
  renderRemote,
  server,
  startConversation,
} from '@bouture/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';

const open = async (path) => renderRemote('mf-account', path, { as: await demoLogin(server, 'iris') });
const cardOf = async (text) => within((await screen.findByText(text)).closest('[role=listitem]'));

async function suspend({ user }, card, name, reason) {
  await user.click(card.getByLabelText(`Suspend ${name}`));
  await user.paste(reason);
  await user.click(within(screen.getByRole('dialog')).getByText('Suspend'));
}

test('a moderator reads two reports about a member, suspends her from one, and closes it', async () => {
  const { id, announce, owner, adopter } = await startConversation(server);
  const [aboutPost, aboutChat] = [`<b>Sold</b> ${id}`, `Rude ${id}`];
  await callApi(server, adopter, `POST /announces/${announce.id}/reports`, { reason: aboutPost });
  await callApi(server, adopter, `POST /conversations/${id}/reports`, { reason: aboutChat });
  const page = await open('/moderation/reports');
  const [post, chat] = [await cardOf(aboutPost), await cardOf(aboutChat)];

  expect(post.getByText(announce.title)).toHaveAttribute('href', `/announcements/${announce.id}/details`);
  expect(chat.getByText(announce.title)).toHaveAttribute('href', `/moderation/conversations/${id}`);
  expect(chat.getByText('About').nextSibling).toHaveTextContent('Hugo Petit');
  expect(chat.getByText('Reported by').nextSibling).toHaveTextContent('Léa Martin');

  await suspend(page, chat, 'Hugo Petit', 'Insults');
  expect(await post.findByText('Suspended')).toBeVisible();
  await expect(callApi(server, owner, 'GET /user')).rejects.toThrow('403');

  await page.user.click(chat.getByText('Close report'));
  await waitFor(() => expect(screen.queryByText(aboutChat)).toBeNull());
  await page.user.selectOptions(screen.getByLabelText('Show'), 'Closed');
  expect((await cardOf(aboutChat)).queryByRole('link')).toBeNull();
  expect(screen.queryByText(aboutPost)).toBeNull();
});

test('a moderator finds a member, must give a reason to suspend her, and lifts the suspension', async () => {
  const member = await createMember(server, { name: 'Zoé Dupré' });
  const { email } = member.user;
  const page = await open(`/moderation/members?q=${email}&suspended=true`);
  await screen.findByText('No member matches');
  await page.user.selectOptions(screen.getByLabelText('Show'), 'All members');
  const card = await cardOf(email);

  await suspend(page, card, 'Zoé Dupré', ' ');
  expect(screen.getByLabelText('Reason')).toHaveAccessibleDescription(/Give a reason/);
  await page.user.paste('Sells her plants');
  await page.user.click(within(screen.getByRole('dialog')).getByText('Suspend'));
  const lift = await card.findByText('Lift suspension');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(card.getByText('Sells her plants')).toBeVisible();

  await page.user.click(lift);
  await screen.findByText('Zoé Dupré is no longer suspended.');
  expect(await callApi(server, member, 'GET /user')).toMatchObject({ email });
});

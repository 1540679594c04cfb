import { callApi, createMember, postPlant, renderRemote, server } from '@bouture/platform/testing';
import { expect, test } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';

const button = (name: string | RegExp) => screen.findByRole('button', { name });
const expectSaid = (text: string | RegExp) =>
  waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent(text));

test('a member completes her title from a suggestion, and is warned for pets, of a ban and of an unknown place', async () => {
  const { user } = await renderRemote('mf-catalogue', '/slots/profile.posts', {
    as: await createMember(server),
  });
  await user.click(await button('Create Post'));
  const title = screen.getByLabelText('Title');
  await user.type(title, 'White olean');
  await user.click(await button('Oleander'));
  expect(title).toHaveValue('White oleander');
  expect(title).toHaveFocus();
  await expectSaid(/Plant: Oleander \(Nerium oleander\).*Toxic to cats and dogs.*ASPCA.*March 2025/);

  await user.clear(title);
  await user.paste('Herbe de la pampa');
  await expectSaid('Plant: Pampas grass');
  await user.click(await button('Leave it out'));
  await expectSaid(/No plant is named.*banned from exchange.*will wait for a moderator/);
  expect(screen.queryByText(/Toxic/)).toBeNull();

  for (const [label, text] of [
    ['Postal code', '1000'],
    ['City', 'Bruxelles'],
    ['Country', 'Belgique'],
  ]) {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  }
  await expectSaid('searches by distance will not find the post');
});

test('an owner corrects the plant of her post from the keyboard, without sending the form by mistake', async () => {
  const member = await createMember(server);
  await postPlant(server, member, { title: 'Laurier' });
  const { user } = await renderRemote('mf-catalogue', '/slots/profile.posts', { as: member });
  await user.click(await button('Edit Laurier'));
  await user.click(await button('Correct'));
  await user.keyboard('nerium');
  await button(/Nerium oleander/);
  await user.keyboard('{Enter}');
  await expectSaid('Plant: Oleander');
  expect(await button('Correct')).toHaveFocus();

  await user.click(await button('Save changes'));
  await screen.findByText('Announce updated successfully!');
  expect(await callApi(server, member, 'GET /user/announces')).toMatchObject([
    { plant: { latin: 'Nerium oleander' } },
  ]);
});

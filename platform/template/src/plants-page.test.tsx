import { createMember, postPlant, renderRemote, server } from '@bouture/platform/testing';
import { screen } from '@testing-library/react';

const APP = 'THE_APP';
const PATH = '/THE_PATH';

test('a visitor finds the plant that a member has just offered', async () => {
  await postPlant(server, await createMember(server), { title: 'Kalanchoe tomentosa' });
  const { user } = await renderRemote(APP, PATH);

  await user.type(screen.getByRole('searchbox', { name: 'Search for a plant' }), 'tomentosa');

  expect(await screen.findByRole('link', { name: 'Kalanchoe tomentosa' })).toBeVisible();
});

test('a French visitor is told when no plant matches', async () => {
  await renderRemote(APP, `${PATH}?q=xyzzy`, { language: 'fr' });

  expect(await screen.findByText('Aucune plante ne correspond')).toBeVisible();
});

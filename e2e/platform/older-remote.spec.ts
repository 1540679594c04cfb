import { fileURLToPath } from 'node:url';
import { expect, goTo, heading, test } from './fixtures';

// The guide's fifth remote, as release 1.0.0 built it. It is never built again.
const BUILD = fileURLToPath(new URL('built-by-1.0.0', import.meta.url));

test('a remote built by release 1.0.0 is accepted, and runs in this shell beside newer ones', async ({
  team,
  visit,
}) => {
  await team.bouture(['deploy', 'mf-seeds', '--from', BUILD]);

  const cold = await visit('/seeds', { language: 'fr' });
  await expect(heading(cold, 'Semis de tomates')).toBeVisible();
  await cold
    .getByRole('main')
    .getByRole('link', { name: /tomate/i })
    .first()
    .click();
  await expect(cold.getByRole('heading', { name: 'À propos de la plante' })).toBeVisible();

  const warm = await visit('/about');
  await expect(warm.getByRole('contentinfo')).toBeVisible();
  await goTo(warm, 'Seedlings');
  await expect(heading(warm, 'Tomato seedlings')).toBeVisible();
});

import { fileURLToPath } from 'node:url';
import { restore } from '../../backup/restore';
import { knownMigrations } from '../../database/version';
import { Client } from '../../testing/client';
import { runSql, serving, usePlaces } from '../../testing/places';
import { PASSWORD } from '../../testing/test-site';

const places = usePlaces();
const BACKUP = fileURLToPath(new URL('../../backup/version-1.0.0.tar.gz', import.meta.url));

test('the photo of a post that was taken down before an upgrade goes only to its owner after it', async () => {
  const place = await places.create();
  await restore(place, BACKUP, { known: knownMigrations().slice(0, 2) });
  await runSql(place, `update announces set status = 'rejected'`);

  await serving(place, async ({ url }) => {
    const guest = new Client(url);
    const { token } = (await guest.post('/users/login', { email: 'lea@example.org', password: PASSWORD }))
      .body;
    const [{ image }] = (await new Client(url, token).get('/user/announces')).body;
    expect((await guest.get(image)).status).toBe(200);
    expect((await guest.get(image.split('?')[0])).status).toBe(404);
  });
}, 120_000);

import { say, startConversation } from '@bouture/platform/testing/server';
import { expect, test } from '../support/fixtures';
import { texts } from './chat-page';

// The page's socket is answered here, and never reaches Pusher.
for (const how of ['frame', 'closing code']) {
  test(`a member whom hosted Pusher refuses by a ${how} stops asking it, and still gets her messages`, async ({
    site,
    visit,
  }) => {
    const { id, owner, adopter } = await startConversation(site);
    const page = await visit('/about', { as: adopter });
    let attempts = 0;
    await page.route('**/api/realtime', (route) =>
      route.fulfill({ json: { key: 'key', cluster: 'mt1', forceTLS: true } }),
    );
    await page.routeWebSocket(/./, (socket) => {
      attempts += 1;
      const data = { code: 4004, message: 'Over connection quota' };
      if (how === 'frame') socket.send(JSON.stringify({ event: 'pusher:error', data }));
      // Once it is open, which it is when this function has returned.
      setTimeout(() => void socket.close({ code: data.code, reason: data.message }), 200);
    });
    await say(site, owner, id, 'Bonjour');
    await page.clock.install();
    await page.goto(`/conversations?id=${id}`);
    await expect(texts(page)).toHaveText(['Bonjour']);
    await expect.poll(() => attempts).toBe(1);
    await page.waitForTimeout(500);

    await say(site, owner, id, 'Toujours là ?');
    await page.clock.fastForward(11_000);
    await expect(texts(page)).toHaveText(['Bonjour', 'Toujours là ?']);
    await page.clock.fastForward(240_000);
    await say(site, owner, id, 'Oui');
    await page.clock.fastForward(11_000);
    await expect(texts(page).last()).toHaveText('Oui');
    expect(attempts).toBe(1);

    await page.clock.fastForward(240_000);
    await expect.poll(() => attempts).toBe(2);
  });
}

import { expect, type Page } from '@playwright/test';

/** A busy machine can miss the server's time limit, and then gets the static page: this asks again. */
export async function fetchComposed(url: string, headers = {}): Promise<{ status: number; html: string }> {
  let page = { status: 0, html: '' };
  await expect(async () => {
    const response = await fetch(url, { headers });
    page = { status: response.status, html: await response.text() };
    expect(page.html).toContain('id="site"');
    if (
      page.html.includes('rel="canonical"') &&
      !/\/(about|contact|legal-notice|privacy-policy|auth\/.*)$/.test(url)
    )
      expect(page.html).toContain('id="answers"');
  }).toPass();
  return page;
}

/** Takes the answers out of the pages that this tab opens, so that it makes its own calls, as on the static page. */
export async function withoutCarriedAnswers(page: Page): Promise<void> {
  // Chromium takes a page that a test supplies for a public one, which may not open a socket on loopback.
  await page.context().grantPermissions(['local-network-access']);
  await page.route(
    (url) => !/^\/(api|pictures|releases)\/|\.\w+$/.test(url.pathname),
    async (route) => {
      const response = await route.fetch({ headers: { 'accept-encoding': 'identity' } });
      const body = (await response.text()).replace(
        /<meta name="answers"[^>]*>|<link rel="preload"[^>]*>/g,
        '',
      );
      await route.fulfill({ response, body });
    },
  );
}

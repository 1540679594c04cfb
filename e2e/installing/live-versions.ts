import { expect } from '@playwright/test';
import type { Registry } from '@bouture/shared/registry';

export const APPS = ['mf-account', 'mf-catalogue', 'mf-chat', 'mf-content', 'shell'];

/** Each app's live version, as a browser is told it. */
export async function liveVersions(url: string): Promise<Record<string, string>> {
  const response = await fetch(`${url}/registry.json`);
  expect(response.status).toBe(200);
  const { apps } = (await response.json()) as Registry;
  return Object.fromEntries(Object.entries(apps).map(([name, app]) => [name, app.version]));
}

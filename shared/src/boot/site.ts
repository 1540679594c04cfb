import type { SiteIdentity } from '../contract';
import { BUILT_IN_COLOR } from '../contract/color-code';
import { readStored, STORAGE_KEYS } from './visitor';

/** Undefined for anything that a page could not be drawn from. */
export function asIdentity(json: string | null | undefined): SiteIdentity | undefined {
  try {
    const site = JSON.parse(json ?? '') as SiteIdentity;
    return site.name.trim() && site.tagline.fr && site.shades.deep ? site : undefined;
  } catch {
    return undefined;
  }
}

/** What the server put in the page. A static page has none. */
export function composedIdentity(): SiteIdentity | undefined {
  return asIdentity(document.querySelector('script#site')?.textContent);
}

/** The page's, or else the last one that this browser saw. */
export function knownIdentity(): SiteIdentity | undefined {
  return composedIdentity() ?? asIdentity(readStored(STORAGE_KEYS.site));
}

/** The CSP refuses styles in markup, and allows those that a script sets. First paints inherit them. */
export function applyLook({ name, color, shades }: SiteIdentity): void {
  const { style } = document.documentElement;
  const tokens = {
    leaf: color,
    'leaf-deep': shades.deep,
    'leaf-bright': shades.bright,
    'leaf-pale': shades.soft,
    sage: shades.soft,
  };
  for (const [token, value] of Object.entries(tokens))
    style.setProperty(`--color-${token}`, color === BUILT_IN_COLOR ? '' : value);
  style.setProperty('--site-name-length', `${name.length}`);
}

import { readStored, STORAGE_KEYS } from './visitor';
import type { SiteIdentity } from '../contract';
import { isEdited } from '../contract/site-identity';
import { firstPaintFile, NAME_BLANK, FOLDER_BLANK, releaseUrl, SHELL } from '../registry';
import type { FirstPaint, RouteMatch } from '../registry';
import type { Boot } from './boot-state';
import { fillPictures, fillTexts, showSeveral, type Items } from './fill-blanks';

/** The page's own rules, which stop at a shadow root. They come once the document is parsed. */
async function globalRules(): Promise<string> {
  await new Promise((resolve) => document.addEventListener('readystatechange', resolve));
  const link = document.querySelector<HTMLLinkElement>('link[rel=stylesheet]');
  if (link && !link.sheet) await new Promise((resolve) => link.addEventListener('load', resolve));
  return [...(link?.sheet?.cssRules ?? [])].map((rule) => rule.cssText).join('');
}

async function itemsOf(answer: Promise<Response> | undefined): Promise<Items> {
  const response = await answer;
  return response?.ok ? ([await response.clone().json()].flat() as Items) : [];
}

const asText = (text: string): string => text.replace(/[&<"$]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Puts in the site's logo, and hides the built-in texts that its moderators may have replaced. */
function fillIdentity(part: ShadowRoot, site: SiteIdentity): void {
  for (const logo of part.querySelectorAll<HTMLImageElement>('[data-logo]'))
    if (site.logo) logo.src = `${site.logo}?w=320`;
  for (const text of part.querySelectorAll<HTMLElement>('[data-built-in]'))
    if (isEdited(site)) text.style.visibility = 'hidden';
}

/** The first use of Intl takes 50 ms on a phone, so it is made while the page waits for the shell's script. */
function prepareIntl(): void {
  requestAnimationFrame(() => setTimeout(() => new Intl.DateTimeFormat()));
}

/**
 * Shows the header and the page as their builds rendered them, until React has the real ones.
 * Each lies in a closed shadow root, so that its rules and ids never meet those of the running site.
 */
export function paintFirst(boot: Boot, site: SiteIdentity | undefined): void {
  const { language = 'fr', match } = boot;
  const rules = globalRules();
  const folderOf = (app: string): string => releaseUrl(app, boot.releases[app]?.version ?? '', '');

  async function fill(holder: HTMLElement, app: string, index: number): Promise<ShadowRoot> {
    const folder = folderOf(app);
    const text = await (await fetch(folder + firstPaintFile(app, index, language))).text();
    const { html, css } = JSON.parse(text.replaceAll(FOLDER_BLANK, folder)) as FirstPaint;
    // The CSP refuses styles in markup, and allows those that a script sets.
    /* eslint-disable browsers/supported -- before 16.4 Safari throws here, and waits for the site itself */
    const sheet = new CSSStyleSheet();
    sheet.replaceSync((await rules) + css);
    const part = holder.attachShadow({ mode: 'closed' });
    part.adoptedStyleSheets = [sheet];
    /* eslint-enable browsers/supported */
    part.innerHTML = site ? html.replaceAll(NAME_BLANK, asText(site.name)) : html;
    for (const element of part.querySelectorAll<HTMLElement>('[data-style]'))
      element.style.cssText = element.dataset.style ?? '';
    if (site) fillIdentity(part, site);
    return part;
  }

  const [header, page] = [document.createElement('div'), document.createElement('div')];
  boot.firstPaint = page;
  const hasHeader = match?.route.layout !== 'bare';
  if (hasHeader) header.style.height = 'var(--header-height)';
  void rules.then(() => {
    const root = document.getElementById('root');
    if (!root?.firstChild) root?.append(header, page);
  });

  async function paintPage({ app, route }: RouteMatch): Promise<void> {
    const answer = itemsOf(boot.prefetched[0]?.[1]);
    const part = fill(page, app, boot.releases[app]?.routes.indexOf(route) ?? 0);
    if (route.illustration)
      Object.assign(new Image(), { fetchPriority: 'high', src: folderOf(app) + route.illustration });
    const [shown, items] = await Promise.all([part, answer]);
    showSeveral(shown, items);
    fillTexts(shown, items);
    if (route.picture) fillPictures(shown, items, route.picture);
  }

  // The page was rendered for a guest, and may ask a member to join.
  const hasPage =
    match?.route.prerender && (match.route.prerender === 'everyone' || !readStored(STORAGE_KEYS.token));
  // Whatever fails here, the site itself is on its way.
  void Promise.allSettled([hasHeader && fill(header, SHELL, 0), hasPage && paintPage(match)]).then(
    prepareIntl,
  );
}

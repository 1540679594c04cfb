import { SHELL, type Registry } from '@bouture/shared/registry';
import { Refusal } from '../refusal';
import { REGISTRY_BLANK } from '../releases/page';

const TIMEOUT_MS = 10_000;
const INLINED_REGISTRY = /(?<=<script type="application\/json" id="registry">).*?(?=<\/script>)/s;

export interface DeployedPage {
  registry: Registry;
  /** The page, with the blank that `renderPage` fills in place of its registry. */
  template: string;
  /** Its Content-Security-Policy. */
  policy: string | null;
}

/** The origin of what was typed after `--site`, which may be the address of any page of the site. */
export function siteOrigin(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  throw new Refusal(
    '--site takes the address of a site, with https:// or http:// and no password, such as https://plants.example.org.',
  );
}

function registryIn(html: string): Registry | undefined {
  try {
    const registry = JSON.parse(INLINED_REGISTRY.exec(html)?.[0] ?? '') as Registry;
    // The standalone frame has a registry too, and no shell to show a remote in.
    return SHELL in registry.apps && !('standalone' in registry) ? registry : undefined;
  } catch {
    return undefined;
  }
}

/** The page that a site serves now. */
export async function fetchDeployedPage(origin: string): Promise<DeployedPage> {
  const unreachable = (error: unknown): never => {
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const cure = /CERT|SIGNATURE/.test(String(code))
      ? 'if you trust its certificate, name the file in NODE_EXTRA_CA_CERTS'
      : 'check --site, and that the site is running';
    throw new Refusal(`${origin} cannot be reached (${message.trim() || String(code)}): ${cure}.`);
  };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(origin, { redirect: 'manual', signal }).catch(unreachable);
  const html = await response.text().catch(unreachable);
  const registry = registryIn(html);
  if (registry) {
    const template = html.replace(INLINED_REGISTRY, REGISTRY_BLANK);
    return { registry, template, policy: response.headers.get('content-security-policy') };
  }
  const location = response.headers.get('location') ?? '';
  const target = URL.canParse(location) ? new URL(location).origin : origin;
  if (target !== origin)
    throw new Refusal(`${origin} redirects to ${target}: if that is the site, pass it to --site.`);
  throw new Refusal(
    `${origin} answered ${response.status}, and not with the page of a Bouture site: check --site, and that a shell is deployed there.`,
  );
}

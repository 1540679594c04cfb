import type { Settings } from '@bouture/api/settings';
import { integrityOf } from '../releases/manifest';

/** The CSP sources that allow a page's inline scripts: in practice, the boot script. */
export function inlineScriptSources(html: string): string[] {
  return [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code = '']) => `'${integrityOf(code)}'`);
}

/** What a browser may connect to, and load pictures from, besides the site. */
export type OtherSources = Partial<Record<'connections' | 'images', string[]>>;

/** nginx's start.sh makes the same lists. */
export function otherSources({
  pusher,
  cspOrigins,
  mapTiles,
}: Pick<Settings, 'pusher' | 'cspOrigins' | 'mapTiles'>): OtherSources {
  return {
    connections: [...(pusher ? [`wss://ws-${pusher.cluster}.pusher.com`] : []), ...cspOrigins],
    images: mapTiles?.url.replace('{s}', '*').match(/^.+?\/\/[^/]+/) ?? [],
  };
}

/** The headers of both edges: nginx's are generated from these. */
export function securityHeaders(
  scriptSources: string[],
  { connections = [], images = [] }: OtherSources = {},
): Record<string, string> {
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...scriptSources].join(' '),
    // styled-components inserts its rules into a style element that stays empty.
    `style-src 'self' '${integrityOf('')}'`,
    ["img-src 'self' blob: data:", ...images].join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    ...(connections.length > 0 ? [["connect-src 'self'", ...connections].join(' ')] : []),
  ];
  return {
    'content-security-policy': policy.join('; '),
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), geolocation=(self), microphone=()',
    // A mailed link carries a token in its query.
    'referrer-policy': 'strict-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  };
}

/** Where a service appears on the site, and where it really is. */
export interface Mount {
  /** Such as `/api/services/seeds`. */
  prefix: string;
  address: URL;
}

const basePath = ({ pathname }: URL): string => pathname.replace(/\/+$/, '');

/** Servers differ in how often they decode a path, and in what ends a segment. */
function climbs(path: string): boolean {
  const decoded = path.replaceAll(/%(?:25)*([\da-f]{2})/gi, (_escape, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return /[/\\]\.\.([/\\;?#\s\0]|$)/.test(decoded);
}

/** The path and query to ask of the service, as the caller wrote them. Undefined if they could leave its base. */
export function pathOnService({ prefix, address }: Mount, url: string): string | undefined {
  const rest = url.slice(prefix.length);
  if (!url.startsWith(prefix) || climbs(rest.replace(/\?.*/s, ''))) return undefined;
  const path = basePath(address) + rest;
  return path.startsWith('/') ? path : `/${path}`;
}

/** The site's path for a link in the answer to `path`. Undefined if the link leads out of the service. */
export function pathOnSite({ prefix, address }: Mount, path: string, link: string): string | undefined {
  const asked = address.origin + path;
  if (!URL.canParse(link, asked)) return undefined;
  const { origin, pathname, search } = new URL(link, asked);
  const base = [prefix, basePath(address)].find((start) => `${pathname}/`.startsWith(`${start}/`));
  if (origin !== address.origin || base === undefined) return undefined;
  return prefix + pathname.slice(base.length) + search;
}

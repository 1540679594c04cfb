/** Those of Chrome and its relatives, Firefox, Safari and Edge. */
const HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** A browser names the address, so any other would let a member aim the server at a machine of their choice. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { href, hostname, pathname, search } = new URL(endpoint);
  return HOSTS.test(hostname) && href === `https://${hostname}${pathname}${search}`;
}

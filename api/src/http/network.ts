import ipaddr from 'ipaddr.js';

/** The caller's IP address, or for IPv6 its /64, since one subscriber holds all of it. */
export function networkOf({ ip }: { ip: string }): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

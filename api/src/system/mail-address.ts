import { domainToASCII } from 'node:url';

const ATOM = "[a-z\\d!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[a-z\\d](?:[a-z\\d-]{0,61}[a-z\\d])?';
/** RFC 5321's plain form: at most 64 signs before the @, and a domain that ends in a name. */
const DELIVERABLE = new RegExp(`^(?=[^@]{1,64}@)${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+(?=[a-z].)${LABEL}$`);

/** An address as it is stored. Browsers send `café.fr` in either of its spellings; mail servers take the ASCII one. */
export function normalAddress(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/(?<=@)[\p{L}\p{M}\d.-]+$/u, (domain) => domainToASCII(domain) || domain);
}

export const isDeliverable = (address: string): boolean => DELIVERABLE.test(address);

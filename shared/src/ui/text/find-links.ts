import { find } from 'linkifyjs';

export interface FoundLink {
  start: number;
  end: number;
  href: string;
}

/** What the library would take for part of an address. Each is blanked out before it looks. */
const AROUND_AN_ADDRESS = new RegExp(
  [
    // Typographic quotes, dashes and dots, invisible controls, and emoji.
    /[«»‹›“”„‘…–—\p{Cf}\p{Extended_Pictographic}]/u,
    // A closing quote, as opposed to an apostrophe within a word.
    /’(?!\p{L})/u,
    // A French elision: "l’adresse d'iris@example.org".
    /(?:^|\s)(?:[cdjlmnst]|qu)['’]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const WEB = /^(https?:\/\/|www\.)/i;
/** Without `www.`, a name needs a path or a common ending: "merci.de rien" only lacks a space. */
const BARE_WEB = /^[^/:]+(\.(fr|org|com|net|eu|be|ch)$|\/)/;

function hrefOf({ type, value, href }: ReturnType<typeof find>[number]): string | undefined {
  // Escaped, so that no character of the address can add a header to the mail.
  if (type === 'email') return `mailto:${value.split('@').map(encodeURIComponent).join('@')}`;
  if (/^mailto:.+@/i.test(value)) return value;
  // In `https://bank.example@other.example`, the name that one reads first is not the site's.
  const hasUser = /^\w+:\/\/[^/?#]*@/.test(href);
  return !hasUser && (WEB.test(value) || BARE_WEB.test(value)) ? href : undefined;
}

/** The `http`, `https` and `mailto` links of a text, in order. */
export function findLinks(text: string): FoundLink[] {
  const plain = text.replace(AROUND_AN_ADDRESS, (found) => ' '.repeat(found.length));
  return find(plain, { defaultProtocol: 'https' }).flatMap((link) => {
    const href = hrefOf(link);
    return href ? { start: link.start, end: link.end, href } : [];
  });
}

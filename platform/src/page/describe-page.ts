import type { Site } from '@bouture/shared/contract';
import type { RouteMatch } from '@bouture/shared/registry';
import type { DocumentConfig, DocumentList } from '@bouture/shared/remote';
import { nextPath, type Answer } from './guest-call';
import { fieldOf, fill, fillJsonLd, fillPath, type Fields } from './templates';

export interface PageList {
  heading?: string;
  items: { to: string; label: string; text?: string }[];
  /** The address of the page that shows the next items. */
  next?: string;
}

/** What a page says of itself. Every string is plain text. */
export interface PageDescription {
  status: 200 | 404;
  noindex: boolean;
  title?: string;
  description: string;
  /** Without a query. A page that is not found, or is for members, has none. */
  path?: string;
  picture?: string;
  text: string[];
  lists: PageList[];
  jsonLd?: Record<string, unknown>;
}

const NO_SUCH_PAGE = 'Rien ne pousse à cette adresse. La page a peut-être été déplacée ou supprimée.';

export const NOT_FOUND: PageDescription = {
  status: 404,
  noindex: true,
  title: 'Page introuvable',
  description: NO_SUCH_PAGE,
  text: [NO_SUCH_PAGE],
  lists: [],
};

/** For a page of which a guest is told nothing. */
export function undisclosed(site: Site): PageDescription {
  return { status: 200, noindex: true, description: site.tagline.fr, text: [], lists: [] };
}

const fieldsOf = (item: unknown, site: Site): Fields => ({ ...(typeof item === 'object' && item), site });

/** The item's own fields win, so that `/articles/007` and `/articles/7` are one page. */
function canonicalPath({ route, params }: RouteMatch, fields: Fields): string {
  return route.path.replace(
    /:(\w+)/g,
    (param, name: string) => fillPath(param, fields) ?? params[name] ?? '',
  );
}

function describeList(list: DocumentList, answer: Answer | undefined, site: Site): PageList {
  const listed: unknown[] = Array.isArray(answer?.body) ? answer.body : [];
  const items = listed.flatMap((item) => {
    const fields = fieldsOf(item, site);
    const [to, label] = [fillPath(list.to, fields), fill(list.label, fields)];
    return to && label ? { to, label, text: fill(list.text, fields) } : [];
  });
  return { heading: fill(list.heading, { site }), items };
}

/** `answers` are those of the route's `prefetch`, in its order; one that came too late is undefined. */
export function describePage(
  match: RouteMatch,
  answers: (Answer | undefined)[],
  site: Site,
): PageDescription {
  const calls = [match.route.prefetch ?? []].flat();
  const [first] = answers;
  const fields = fieldsOf(first?.body, site);
  const { variants = [], ...usual } = match.route.document ?? {};
  const variant = variants.find(({ when }) =>
    Object.entries(when).every(([name, value]) => fieldOf(fields, name) === value),
  );
  const document: DocumentConfig = { ...usual, ...variant };

  const title = fill(document.title, fields);
  const namesItem = calls[0]?.includes(':') ?? false;
  // The parameter may lead to another call of the API, whose answer is no such item.
  const isOther = first?.status === 200 && document.title !== undefined && title === undefined;
  if (namesItem && (first?.status === 404 || isOther)) return NOT_FOUND;

  const path = canonicalPath(match, fields);
  const description = fill(document.description, fields) ?? site.tagline.fr;
  const lists = (document.lists ?? []).map((list) => {
    const { from = 0 } = list;
    const answer = answers[from];
    // Only a call without a query of its own is given the page's, and so its cursor.
    const next = answer && !calls[from]?.includes('?') ? nextPath(answer)?.split('?')[1] : undefined;
    return { ...describeList(list, answer, site), next: next && `${path}?${next}` };
  });
  const text = (document.text ?? []).flatMap((paragraph) => fill(paragraph, fields) ?? []);
  const jsonLd = { ...usual.jsonLd, ...variant?.jsonLd };
  return {
    status: 200,
    noindex: document.noindex ?? false,
    title,
    description,
    path,
    picture: fill(document.picture, fields),
    text: text.length > 0 ? text : [description],
    lists,
    jsonLd:
      '@type' in jsonLd && (!namesItem || first?.body) ? (fillJsonLd(jsonLd, fields) as Fields) : undefined,
  };
}

import { Fragment, type ReactNode } from 'react';
import { onDemand } from './on-demand';

const useFinder = /* @__PURE__ */ onDemand(() => import('./find-links'));

const MAY_HOLD_AN_ADDRESS = /\S\.\p{L}|:\/\//u;

interface LinkedTextProps {
  text: string;
  /** The site itself wrote the text, so search engines may follow its links. */
  trusted?: boolean;
}

/** A text whose web and mail addresses are links. A page opens in another tab, which leaves this one as it is. */
export function LinkedText({ text, trusted }: LinkedTextProps): ReactNode {
  const links = useFinder(MAY_HOLD_AN_ADDRESS.test(text))?.findLinks(text) ?? [];
  return (
    <>
      {links.map(({ start, end, href }, index) => (
        <Fragment key={start}>
          {text.slice(links[index - 1]?.end ?? 0, start)}
          <a
            href={href}
            target={/^mailto:/i.test(href) ? undefined : '_blank'}
            rel={trusted ? 'noopener' : 'nofollow ugc noopener'}
          >
            {text.slice(start, end)}
          </a>
        </Fragment>
      ))}
      {text.slice(links.at(-1)?.end ?? 0)}
    </>
  );
}

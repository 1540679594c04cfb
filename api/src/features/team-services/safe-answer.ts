import type { Language } from '@bouture/shared/contract';
import type { Answer } from './call-service';
import { SERVICE_REFUSED } from './problems';

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;[^,]*)?$/i;
/** What a browser never runs. It would take the last type of a list, hence no comma. */
const INERT_TYPE =
  /^(text\/(plain|csv|calendar)|image\/(png|jpeg|gif|webp|avif)|application\/pdf)\s*(;[^,]*)?$/i;

interface Context {
  language: Language;
  /** Turns a link of the service's into a path of the site. */
  onSite: (link: string) => string | undefined;
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

/**
 * What the site may serve of a service's answer on its own origin: no cookie, no page or script, and no redirect to
 * elsewhere. Throws if the answer is of no use to a remote.
 */
export function safeAnswer({ status, headers, body }: Answer, { language, onSite }: Context): Answer {
  const type = headers['content-type'] ?? '';
  const isJson = JSON_TYPE.test(type);
  const data = isJson ? parse(body) : undefined;
  const nextLink = /<([^>]+)>\s*;\s*rel="?next\b/.exec(String(headers.link ?? ''))?.[1];
  const next = nextLink && onSite(nextLink);
  const kept = {
    'content-type': isJson || INERT_TYPE.test(type) ? type : 'application/octet-stream',
    'content-disposition': headers['content-disposition'],
    'retry-after': headers['retry-after'],
    location: headers.location && onSite(headers.location),
    link: next && `<${next}>; rel="next"`,
  };

  if (status >= 400 && status < 500 && data === undefined) {
    const refusal = { message: SERVICE_REFUSED[language], code: SERVICE_REFUSED.code };
    const json = { 'content-type': 'application/json', 'retry-after': kept['retry-after'] };
    return { status, headers: json, body: Buffer.from(JSON.stringify(refusal)) };
  }
  // A framework's own report of a crash may quote anything, where the API's form is written for the visitor.
  const { message, code, statusCode } = Object(data) as Record<string, unknown>;
  const isInApiForm = typeof message === 'string' && typeof code === 'string' && statusCode === undefined;
  if (status < 200 || status > 599 || (status >= 500 && !isInApiForm))
    throw new Error(`It answered ${status}`);
  if (status >= 300 && status < 400 && !kept.location) throw new Error('It redirected out of its address');
  if (isJson && body.length > 0 && data === undefined) throw new Error('Its JSON cannot be read');
  return { status, headers: kept, body };
}

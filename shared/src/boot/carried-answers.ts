import { CARRIED_ANSWERS, type CarriedAnswer } from '../registry';
import { asLanguage, readStored, STORAGE_KEYS } from './visitor';

/**
 * The answer that the server put into the page, which is a guest's. One that holds for French alone is listed
 * as `fr/path`. The answers lie in the body, since they may name members, so they come once it is parsed.
 */
export function carriedAnswer(path: string): Promise<Response> | undefined {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- only web-vitals types this call, and not every workspace has it
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Back, and a restored tab, take the page from the browser's cache, however old it is.
  if (readStored(STORAGE_KEYS.token) || navigation?.type === 'back_forward') return undefined;
  const listed = document.querySelector<HTMLMetaElement>(`meta[name=${CARRIED_ANSWERS}]`)?.content ?? '';
  const names = [path, asLanguage(readStored(STORAGE_KEYS.language)) + path];
  const index = listed.split(' ').findIndex((name) => names.includes(name));
  if (index < 0) return undefined;
  return new Promise((resolve) => document.addEventListener('readystatechange', resolve)).then(() => {
    const answers = JSON.parse(
      document.getElementById(CARRIED_ANSWERS)?.textContent ?? '',
    ) as CarriedAnswer[];
    const [body, link] = answers[index] as CarriedAnswer;
    return new Response(JSON.stringify(body), { headers: { link } });
  });
}

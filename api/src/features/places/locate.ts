// Finds a town from what people type.
import { Speller } from '../../services/words/speller';
import { sortKey } from '../../services/words/words';
import { onFirstUse } from '../../system/on-first-use';
import { allTowns, townsWithPostalCode, type Town } from './towns';

/** What people write as their country where French postal codes apply. */
const FRANCE =
  /^fra?$|\b(france|francaise?|french|metropole|corse|reunion|guadeloupe|martinique|guyane|mayotte|caledonie|polynesie|miquelon|(saint|st) (martin|barthelemy))\b/;

const POSTAL_CODE = /(?<!\d)\d{2}\s?\d{3}(?!\d)/;
const MOST_SUGGESTED = 3;
/** The largest, whose names a search corrects. */
const TOWNS_SPELLED = 2000;

const postalCodeIn = (text: string): string | undefined => POSTAL_CODE.exec(text)?.[0].replace(/\s/, '');

/** The same for "St-Étienne CEDEX 2" and "Saint-Etienne", or for "Lyon 4e" and "Lyon". */
function nameKey(name: string): string {
  return sortKey(name)
    .replace(/\bst(e?)\b/g, 'saint$1')
    .replace(/\b(\d\w*|cedex|arrondissement)\b/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

const nameKeys = onFirstUse(() => allTowns().map(({ name }) => nameKey(name)));

/** The most populous first. */
function townsWhoseName(fits: (key: string) => boolean): Town[] {
  const all = nameKeys();
  return allTowns().filter((_town, index) => fits(all[index] ?? ''));
}

function townsNamed(name: string): Town[] {
  const typed = nameKey(name);
  return townsWhoseName((key) => key === typed);
}

const departmentOf = (digits: string): string => digits.slice(0, /^9[78]/.test(digits) ? 3 : 2);

const isIn = (department: string, { postalCodes }: Town): boolean =>
  postalCodes.some((code) => departmentOf(code) === department);

/** Among namesakes, the one in that department. Of a city's arrondissements, the one in `text`, or else the first. */
function oneOf(namesakes: Town[], department: string, text: string): Town | undefined {
  const towns = namesakes
    .filter((town) => isIn(department, town))
    .sort((a, b) => a.code.localeCompare(b.code));
  const number = Number(/\b\d\d?(?!\d)/.exec(text.replace(/cedex.*/i, ''))?.[0]);
  return towns.find(({ postalCodes: [code] }) => Number(code) % 100 === number) ?? towns[0];
}

/** The most populous first. "69 004", "F-69004" and "69004 CEDEX" are read as 69004. */
export const townsOfTypedCode = (text: string): readonly Town[] =>
  townsWithPostalCode(postalCodeIn(text) ?? '');

/**
 * The town of that name among those of the postal code, or else the main one, as for a hamlet. A code of no town,
 * such as 75000 or a CEDEX, still gives the department. Other countries have such codes too, so the country decides first.
 */
export function findTown(place: Record<'city' | 'country' | 'postal_code', string>): Town | undefined {
  const { city, country, postal_code: code } = place;
  if (!FRANCE.test(sortKey(country))) return undefined;
  const towns = townsOfTypedCode(code);
  if (towns.length > 0) return towns.find(({ name }) => nameKey(name) === nameKey(city)) ?? towns[0];
  // A spreadsheet drops the first zero of 06000.
  const digits = code.replace(/\D/g, '').replace(/^\d{4}$/, '0$&');
  return oneOf(townsNamed(city), departmentOf(digits), city);
}

/** The codes whose third digit is 0 belong to the department's capital. */
function capitalOf(postalCode: string): Town | undefined {
  if (postalCode[2] !== '0') return undefined;
  return ['000', '001'].flatMap((end) => townsWithPostalCode(postalCode.slice(0, 2) + end))[0];
}

/** From a postal code, a name, or both. A name alone means the most populous town that has it, unless a department follows. */
export function findOrigin(near: string): Town | undefined {
  const postalCode = postalCodeIn(near);
  const [city = ''] = near.replace(POSTAL_CODE, '').match(/[^,]*\p{L}[^,]*/u) ?? [];
  if (postalCode)
    return findTown({ city, country: 'France', postal_code: postalCode }) ?? capitalOf(postalCode);
  const namesakes = townsNamed(city);
  return (
    oneOf(namesakes, /\d+/.exec(near)?.[0] ?? '', near) ??
    oneOf(namesakes, departmentOf(namesakes[0]?.postalCodes[0] ?? ''), near)
  );
}

/** Those of that very name first, then the most populous. A city stands for its arrondissements. */
export function townsBeginningWith(text: string): Town[] {
  const typed = nameKey(text);
  if (!typed) return [];
  const towns = new Set<Town>();
  for (const { name, postalCodes } of [
    ...townsNamed(text),
    ...townsWhoseName((key) => key.startsWith(typed)),
  ]) {
    const town = postalCodes[0] && oneOf(townsNamed(name), departmentOf(postalCodes[0]), '');
    if (town && towns.add(town).size === MOST_SUGGESTED) break;
  }
  return [...towns];
}

export const townSpellers = onFirstUse(() => [
  new Speller(
    allTowns()
      .slice(0, TOWNS_SPELLED)
      .map(({ name }) => name),
  ),
]);

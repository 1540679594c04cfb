import fc, { type Arbitrary } from 'fast-check';
import { encodeCursor } from '../../http/paging';
import type { Input, Schema } from './operations';

/** Turns the valid value of an input into another. */
export type Change = (valid: unknown) => unknown;

// prettier-ignore
const STORABLE = [
  "'", '"', '\\', '%', '_', ':*', '&', '|', '!', '(', '<->', '$1', '--', '{}', '<b>', '..', '/', '?', '#', ' ', '\r\n',
  '\t', '\x7f', '\u0085', '\u2028', '\u202e', '\u2066', '\u200d', '\ufeff', '\uffff', '\u0301', '\u{10ffff}', 'İ', 'ß',
  'ﷺ', '㌖', '한', '🌱', '__proto__', 'constructor', 'null', 'a',
];
const piece = fc.oneof(
  fc.constantFrom(...STORABLE),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
);
const storable = fc.string({ unit: piece });
const unstorable = fc
  .tuple(storable, fc.constantFrom('\0', '\ud800', '\udfff'), storable)
  .map((parts) => parts.join(''));
const filling = (length: number): Arbitrary<string> =>
  piece.map((unit) => unit.repeat(Math.floor(length / Array.from(unit).length)));

export const oddText = fc.oneof(
  storable,
  storable,
  unstorable,
  fc.constantFrom(300, 9000, 70_000).chain(filling),
);

const oddNumber = fc.oneof(
  fc.constantFrom(0, -1, 1.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e21, 253_402_300_799_999, 8.64e15 + 1),
  fc.maxSafeInteger(),
  fc.double(),
);

const oddDate = fc
  .tuple(
    fc.constantFrom(
      '0000-01-01',
      '0001-01-01',
      '1969-12-31',
      '2023-02-29',
      '2024-02-29',
      '9999-12-31',
      '+275760-09-13',
    ),
    fc.constantFrom('T00:00:00', 'T23:59:59.999999999', 'T23:59:60', 'T24:00:00'),
    fc.constantFrom('Z', 'Z', '+23:59', '-23:59', ''),
  )
  .map((parts) => parts.join(''));

const oddScalar = fc.oneof(
  oddText,
  oddNumber,
  oddDate,
  fc.constantFrom(undefined, null, true, '', '9'.repeat(400)),
);
export const oddValue = fc.oneof(
  { weight: 3, arbitrary: oddScalar },
  fc.array(oddScalar, { maxLength: 3 }),
  fc.dictionary(fc.constantFrom('toString', 'length', '__proto__', 'type'), oddScalar),
  fc.jsonValue({ maxDepth: 2 }),
);

const rowId = fc.integer({ min: 1, max: 2 ** 31 - 1 });
const cursor = fc
  .oneof(
    fc.tuple(fc.oneof(oddScalar, fc.maxSafeNat()), rowId),
    fc.array(oddScalar, { maxLength: 4 }),
    rowId,
    oddValue,
  )
  .map((position) => encodeCursor(position ?? null));

/** Overwrites a few bytes, and perhaps cuts the end off. */
export const damage: Arbitrary<(bytes: Buffer) => Buffer> = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(2000), fc.nat(255)), { maxLength: 4 }),
    fc.option(fc.nat(2000), { freq: 2 }),
  )
  .map(([writes, end]) => (bytes) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of writes) copy[at % copy.length] = byte;
    return copy.subarray(0, end === null ? undefined : end % (copy.length + 1));
  });

/** Values that the schema allows or nearly does, so that they get as far as the SQL. */
function plausible(schema: Schema): Arbitrary<unknown> {
  const { type, format, minimum = 0, maximum = 2 ** 31 - 1, maxLength = 100 } = schema;
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(plausible));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.items) return fc.array(plausible(schema.items), { maxLength: 7 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer') return fc.integer({ min: minimum, max: maximum });
  if (type === 'number') return fc.double({ min: minimum, max: maximum });
  if (format?.startsWith('date')) return oddDate;
  return fc.oneof({ weight: 3, arbitrary: storable }, unstorable, filling(maxLength));
}

/** Its text is what fast-check prints of a counterexample. */
const labelled = (label: unknown, change: Change): Change =>
  Object.assign(change, { [fc.toStringMethod]: () => fc.stringify(label).slice(0, 200) });

const replacing = (values: Arbitrary<unknown>): Arbitrary<Change> =>
  values.map((value) => labelled(value, () => value));

export function changesOf({ name, schema }: Input, picture: Buffer): Arbitrary<Change> {
  const likely = [replacing(name === 'cursor' ? cursor : plausible(schema))];
  if (JSON.stringify(schema).includes('"binary"')) {
    likely[0] = damage.map((spoil) => labelled('a damaged picture', () => spoil(picture)));
  }
  // The ids just below a new object's are real, and someone else's.
  if (/(^|_)id$/.test(name)) {
    likely.push(fc.nat(3).map((step) => labelled(`the id less ${step}`, (id) => Number(id ?? 4) - step)));
  }
  return fc.oneof({ weight: 2, arbitrary: fc.oneof(...likely) }, replacing(oddValue));
}

import fc, { type Arbitrary } from 'fast-check';
import type { Client } from '../client';
import { changesOf, damage, oddValue, type Change } from './odd-values';
import type { Input } from './operations';
import { formOf, holdsFile, type Call } from './table';

/** How a request departs from a valid one. */
export interface Twist {
  changes: { in: Input['in']; name: string; change: Change }[];
  header: [name: string, value: string] | null;
  /** What becomes of the body as a whole. */
  whole: 'as a form' | 'as a query string' | { json: unknown } | ((bytes: Buffer) => Buffer) | null;
}

const HEADERS =
  'accept-language authorization content-type content-encoding idempotency-key x-forwarded-for range';
const TYPES = [
  'text/plain',
  'multipart/form-data',
  'multipart/form-data; boundary=',
  'application/json; charset=utf-16',
];
const latin1 = fc
  .integer({ min: 0x20, max: 0xff })
  .map((code) => String.fromCharCode(code === 0x7f ? 9 : code));
const header = fc.tuple(
  fc.constantFrom(...HEADERS.split(' ')),
  fc.oneof(
    fc.string({ unit: latin1 }),
    fc.constantFrom(...TYPES, 'gzip', 'en;q=x,,;', '::1%x', 'é'.repeat(255)),
  ),
);

const sometimes = <Value>(value: Arbitrary<Value>): Arbitrary<Value | null> =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, value);

export function twistsOf(inputs: Input[], picture: Buffer): Arbitrary<Twist> {
  const changes = inputs
    .filter((input) => input.in !== 'header')
    .map((input) => changesOf(input, picture).map((change) => ({ in: input.in, name: input.name, change })));
  return fc.record({
    changes:
      changes.length > 0 ? fc.array(fc.oneof(...changes), { minLength: 1, maxLength: 2 }) : fc.constant([]),
    header: sometimes(header),
    whole: sometimes(
      fc.oneof(fc.constantFrom('as a form', 'as a query string'), fc.record({ json: oddValue }), damage),
    ),
  });
}

const textOf = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : typeof value === 'number'
      ? String(value)
      : JSON.stringify(value ?? null);

/** Half a surrogate pair goes as the three bytes that UTF-8 forbids. */
const escaped = (value: unknown): string =>
  textOf(value)
    .split(/\p{Surrogate}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

const entriesOf = (fields: object): [string, unknown][] =>
  Object.entries(fields).flatMap(([name, values]: [string, unknown]) =>
    [values].flat().flatMap((value): [string, unknown][] => (value === undefined ? [] : [[name, value]])),
  );

const queryOf = (fields: object): string =>
  entriesOf(fields)
    .map(([name, value]) => `${name}=${escaped(value)}`)
    .join('&');

async function encode(
  body: Record<string, unknown>,
  whole: Twist['whole'],
): Promise<[type: string, bytes: Buffer]> {
  if (whole === 'as a query string') return ['application/x-www-form-urlencoded', Buffer.from(queryOf(body))];
  if (whole && typeof whole === 'object')
    return ['application/json', Buffer.from(JSON.stringify(whole.json ?? null))];
  if (whole !== 'as a form' && !holdsFile(body))
    return ['application/json', Buffer.from(JSON.stringify(body))];
  const fields: Record<string, unknown[]> = {};
  for (const [name, value] of entriesOf(body))
    (fields[name] ??= []).push(Buffer.isBuffer(value) ? value : textOf(value));
  const form = new Response(formOf(fields));
  return [form.headers.get('content-type') ?? '', Buffer.from(await form.arrayBuffer())];
}

export async function sendTwisted(
  client: Client,
  operation: string,
  call: Call,
  twist: Twist,
): Promise<Response> {
  const values: Record<string, Record<string, unknown>> = {};
  const { path, query, body } = Object.assign(values, {
    path: { ...call.params },
    query: { ...call.query },
    body: { ...call.body },
  });
  for (const { in: place, name, change } of twist.changes) {
    const fields = values[place] ?? {};
    fields[name] = change(typeof fields[name] === 'object' ? undefined : fields[name]);
  }

  const [method, pattern = ''] = operation.split(' ');
  // fetch would resolve a segment of dots, and so call another route.
  const segment = (_whole: string, name: string): string => escaped(path[name]).replace(/^\.*$/, '$&-');
  const headers = new Headers(client.token ? { authorization: `Bearer ${client.token}` } : {});
  let bytes;
  if (method !== 'GET' && (call.body ?? twist.whole)) {
    const [type, encoded] = await encode(body, twist.whole);
    bytes = typeof twist.whole === 'function' ? twist.whole(encoded) : encoded;
    headers.set('content-type', type);
  }
  if (twist.header) headers.set(...twist.header);
  const url = `${client.url}/api${pattern.replace(/\{(\w+)\}/g, segment)}?${queryOf(query)}`;
  // A request that is never answered thus becomes a counterexample too.
  return fetch(url, {
    method,
    headers,
    body: bytes,
    redirect: 'manual',
    signal: AbortSignal.timeout(30_000),
  });
}

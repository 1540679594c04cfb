// A team's own server: each member's wish list of seeds, kept in memory.
//   SITE_URL=http://127.0.0.1:3000 PORT=4000 npx tsx seeds-service.ts
// The site, started with SERVICES=seeds=http://127.0.0.1:4000, serves it at /api/services/seeds/wishes.
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const { SITE_URL = 'http://127.0.0.1:3000', HOST = '127.0.0.1', PORT = '4000' } = process.env;
const wishes = new Map<number, string[]>();

/** Only the site knows whose token this is. It answers with the member, or with a refusal in their language. */
function askWhoCalls({ headers }: IncomingMessage): Promise<Response> {
  const { authorization = '', 'accept-language': language = '' } = headers;
  return fetch(new URL('/api/user', SITE_URL), {
    headers: { authorization, 'accept-language': language },
    signal: AbortSignal.timeout(5000),
  });
}

async function answer(request: IncomingMessage): Promise<[status: number, body?: unknown]> {
  if (request.url?.split('?')[0] !== '/wishes') return [404];
  const caller = await askWhoCalls(request);
  if (!caller.ok) return [caller.status, await caller.json()];
  const { id } = (await caller.json()) as { id: number };
  if (request.method === 'GET') return [200, wishes.get(id) ?? []];
  if (request.method !== 'POST') return [405];

  const { name } = Object(await json(request).catch(() => null)) as { name?: unknown };
  if (typeof name !== 'string' || !name.trim()) {
    const message = request.headers['accept-language']?.startsWith('en')
      ? 'Name a seed.'
      : 'Nommez une graine.';
    return [422, { code: 'invalid_input', message, errors: { name: [message] } }];
  }
  wishes.set(id, [...(wishes.get(id) ?? []), name]);
  return [201, wishes.get(id)];
}

const server = createServer((request, response) => {
  answer(request).then(
    ([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    (error: unknown) => {
      console.error(error);
      response.writeHead(500).end();
    },
  );
}).listen(Number(PORT), HOST, () => {
  console.log(`Seeds is running at http://${HOST}:${(server.address() as AddressInfo).port}`);
});

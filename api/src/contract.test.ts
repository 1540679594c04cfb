import { API_ROUTES } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { useTestSite } from './testing/test-site';

// Hosted Pusher adds a route. Nothing here publishes an event.
const site = useTestSite({ PUSHER_APP_ID: '42', PUSHER_KEY: 'the-key', PUSHER_SECRET: 'the-secret' });

/** The server's document writes a constant as a list of one. */
function override({ jsonSchema }) {
  if ('const' in jsonSchema) jsonSchema.enum = [jsonSchema.const];
  delete jsonSchema.const;
}

/** The successful responses of each route, under its name in the contract. */
async function servedRoutes() {
  const { body } = await site.guest.get('/openapi.json');
  return Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { responses }]) => ({
      name: `${method.toUpperCase()} ${path.replace('/api', '').replaceAll(/{(\w+)}/g, ':$1')}`,
      successes: Object.entries(responses).filter(([status]) => /^[23]/.test(status)),
    })),
  );
}

test('a team finds in the contract every route of the server, and no other', async () => {
  const names = (await servedRoutes()).map(({ name }) => name);
  expect(Object.keys(API_ROUTES).sort()).toEqual(names.sort());
});

test('a team gets from each route the answer that the contract promises', async () => {
  const [served, promised] = [{}, {}];
  for (const { name, successes } of await servedRoutes()) {
    const schema = API_ROUTES[name];
    if (!schema || schema instanceof z.ZodUnknown) continue;
    const described = schema instanceof z.ZodUndefined ? undefined : z.toJSONSchema(schema, { override });
    delete described?.$schema;
    expect([name, successes.length > 0]).toEqual([name, true]);
    for (const [status, { content }] of successes) {
      served[`${name} ${status}`] = content?.['application/json'].schema;
      promised[`${name} ${status}`] = described && { ...described };
    }
  }
  expect(promised).toEqual(served);
});

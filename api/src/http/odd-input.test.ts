import { once } from 'node:events';
import { errorSchema } from '@bouture/shared/contract/schemas';
import fc from 'fast-check';
import WebSocket from 'ws';
import { sendTwisted, twistsOf } from '../testing/guards/odd-requests';
import { oddText, oddValue } from '../testing/guards/odd-values';
import { readOperations } from '../testing/guards/operations';
import { createScene } from '../testing/guards/scene';
import { admittedCaller, readProblems, readTables } from '../testing/guards/table';
import { photo } from '../testing/pictures';
import { useTestSite } from '../testing/test-site';

/** For each row of the tables of permissions, whose valid request is the starting point. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 12);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIMEOUT = 60_000 + RUNS * 2000;

const problems = await readProblems();
const site = useTestSite({ RATE_LIMITS: 'off', TRUST_PROXY: 'true' });
const tables = await readTables();

/** Returns how many of the requests were carried out. */
async function twistRule(rule, inputs, seed) {
  let prepared;
  let carriedOut = 0;
  const property = fc.asyncProperty(twistsOf(inputs, await photo()), async (twist) => {
    if (!prepared) {
      const scene = await createScene(site, admittedCaller(rule));
      prepared = { client: scene.client, call: await rule.prepare(scene) };
    }
    const response = await sendTwisted(prepared.client, rule.operation, prepared.call, twist);
    const text = await response.text();
    if (response.status < 400) {
      carriedOut += 1;
      // It may have used up the token or the object.
      if (!rule.operation.startsWith('GET')) prepared = undefined;
      return;
    }
    expect(`${rule.title}: ${response.status}`).toMatch(/: 4\d\d$/);
    const { code } = errorSchema.strict().parse(JSON.parse(text));
    expect(problems.find((problem) => problem.code === code).status).toBe(response.status);
  });
  await fc.assert(property, { seed, numRuns: inputs.length > 0 ? RUNS : Math.ceil(RUNS / 5) });
  return carriedOut;
}

test.each(tables)(
  'whatever a caller sends to %s, she gets an answer or a clear refusal',
  async (_feature, rules) => {
    const operations = await readOperations(site.guest);
    let carriedOut = 0;
    for (const [index, rule] of rules.filter(admittedCaller).entries()) {
      carriedOut += await twistRule(rule, operations.get(rule.operation), SEED * 1000 + index);
    }
    // Or the requests would be too odd to reach any SQL.
    expect(carriedOut).toBeGreaterThan(0);
  },
  TIMEOUT,
);

test(
  'whatever frames a visitor sends, her socket answers or is closed for them, and joins no channel',
  async () => {
    const { id } = await site.member('Lea');
    const { key, wsPath } = (await site.guest.get('/realtime')).body;
    const event = fc.constantFrom('pusher:subscribe', 'pusher:unsubscribe', 'pusher:pong', 'client-typing');
    const channel = fc.oneof(fc.constant(`private-conversations-channel.${id}`), oddText);
    const word = fc.oneof(
      fc.constantFrom(key, id, '0'.repeat(64)),
      fc.integer(),
      fc.string({ unit: 'binary' }),
    );
    const auth = fc
      .tuple(fc.array(word), fc.constantFrom(':', '.'))
      .map(([words, sign]) => `${key}:${words.join(sign)}`);
    const json = fc.oneof(
      { weight: 6, arbitrary: fc.record({ event, data: fc.record({ channel, auth }) }) },
      fc.record({ event: fc.oneof(event, oddValue), data: oddValue }),
    );
    const frame = fc.oneof(
      { weight: 6, arbitrary: json.map((value) => JSON.stringify(value)) },
      fc.uint8Array(),
    );

    const property = fc.asyncProperty(
      fc.array(frame, { maxLength: 4 }),
      fc.boolean(),
      async (frames, binary) => {
        const socket = new WebSocket(`${site.guest.url.replace('http', 'ws')}${wsPath}/app/${key}`);
        const heard = [];
        socket.on('message', (bytes) => {
          heard.push(JSON.parse(bytes).event);
          if (heard.at(-1) === 'pusher:pong') socket.close(1000);
        });
        await once(socket, 'open');
        for (const data of [...frames, '{"event":"pusher:ping"}']) socket.send(data, { binary });
        const [code] = await once(socket, 'close');
        // The client's own goodbye, a frame that is not UTF-8 or is too large, or one that makes no sense.
        expect([1000, 1006, 1007, 1009, 4008]).toContain(code);
        expect(heard).not.toContain('pusher_internal:subscription_succeeded');
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: RUNS * 3 });
  },
  TIMEOUT,
);

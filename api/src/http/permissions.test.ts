import { buildApp } from '../app';
import { readOperations } from '../testing/guards/operations';
import { createScene, PRIVATE_TEXT } from '../testing/guards/scene';
import { admittedCaller, readProblems, readTables, sendCall } from '../testing/guards/table';
import { useTestSite } from '../testing/test-site';

const site = useTestSite({ RATE_LIMITS: 'off' });
const tables = await readTables();
const rules = tables.flatMap(([, rules]) => rules);

const problems = await readProblems();

/** Each has tests of its own, or only answers 404. */
const UNDOCUMENTED = [
  'ANY /api',
  'ANY /api/*',
  'ANY /api/services/*',
  'ANY /pictures',
  'ANY /pictures/*',
  'GET /api/push/app/{key}',
  'GET /pictures/chat/{name}/{expires}/{signature}.webp',
  'GET /pictures/public/{name}.webp',
  'GET /pictures/public/{name}/preview.jpg',
  'GET /pictures/reported/{audience}/{name}/{expires}/{signature}.webp',
];

async function everythingStored() {
  const digests = (await site.tableNames()).map(
    (name) => `(select md5(string_agg(t::text, '' order by t::text)) from ${name} t) as ${name}`,
  );
  const rows = await site.query(`select ${digests.join(', ')}`);
  return {
    ...rows[0],
    pictures: (await site.files('pictures')).join(),
    mail: (await site.files('mail')).join(),
  };
}

/** What is wrong with the answer that this caller gets. */
async function faultsOf({ operation, prepare }, { caller, status: expected }) {
  const scene = await createScene(site, caller);
  const call = await prepare(scene);
  const before = expected >= 400 && (await everythingStored());
  const { status, body, next } = await sendCall(scene.client, operation, call);
  const text = Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body);
  if (status !== expected) return [`gets ${status}, not ${expected}: ${text.slice(0, 200)}`];

  const secrets = [
    '$argon2',
    ...(['owner', 'moderator'].includes(caller) ? [] : [PRIVATE_TEXT, scene.owner.email]),
  ];
  const faults = secrets.filter((secret) => text.includes(secret)).map((secret) => `reads ${secret}`);
  if (!before) return faults;

  // A 404 for someone else's is thus, to the letter, the 404 for what does not exist.
  const missing = operation === 'POST /conversations' ? 'post_unavailable' : 'not_found';
  const code = status === 404 ? missing : body.code;
  const bare = JSON.stringify({
    message: problems.find((problem) => problem.code === code)?.en,
    code,
    errors: status === 422 ? body.errors : undefined,
  });
  if (text !== bare || next) faults.push(`is told more than no: ${text}`);
  const after = await everythingStored();
  const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
  return [...faults, ...changed.map((name) => `is refused, yet changes ${name}`)];
}

test('a developer who adds or removes a route must do the same in a permissions.table.ts', async () => {
  const documented = [...(await readOperations(site.guest)).keys()];
  // A row that admits someone proves that its request is valid, and so that its refusals are about rights.
  const proved = rules.filter(admittedCaller).map(({ operation }) => operation);
  expect({
    routesWithoutRow: documented.filter((operation) => !proved.includes(operation)),
    rowsWithoutRoute: rules.map(({ operation }) => operation).filter((name) => !documented.includes(name)),
  }).toEqual({ routesWithoutRow: [], rowsWithoutRoute: [] });
});

test('a developer cannot keep a route out of the table by hiding it from the document', async () => {
  const app = buildApp(site.services);
  const served = new Set();
  app.addHook('onRoute', ({ method, url }) => {
    const methods = [method].flat();
    const path = url.replace(/:(\w+)/g, '{$1}').replace(/\/$/, '');
    for (const name of methods.includes('TRACE') ? ['ANY'] : methods) served.add(`${name} ${path}`);
  });
  await app.ready();
  await app.close();
  const documented = await readOperations(site.guest);
  const hidden = [...served].filter(
    (route) =>
      !documented.has(route.replace(' /api', ' ')) &&
      // Fastify gives each GET a HEAD, with the same hooks.
      !(route.startsWith('HEAD') && served.has(route.replace('HEAD', 'GET'))),
  );
  expect(hidden.sort()).toEqual(UNDOCUMENTED);
});

test('a developer cannot give two problems the same code', () => {
  const codes = problems.map(({ code }) => code);
  expect(codes).toEqual([...new Set(codes)]);
});

test.each(tables)('everyone may do in %s what its table says, and nothing more', async (_feature, rules) => {
  const cells = rules.flatMap((rule) => rule.cells.map((cell) => ({ rule, cell })));
  const faults = [];
  // Refusals first: what a success leaves to do in the background, such as a mail, would pass for a change.
  for (const { rule, cell } of cells.sort((a, b) => b.cell.status - a.cell.status)) {
    for (const fault of await faultsOf(rule, cell)) faults.push(`${rule.title}: the ${cell.caller} ${fault}`);
  }
  expect(faults).toEqual([]);
});

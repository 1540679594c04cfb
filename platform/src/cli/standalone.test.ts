import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBouture } from '../testing/server';

const notAnApi = createServer((_request, response) => response.end('<p>Another site</p>'));
const port = () => String(notAnApi.address().port);
let emptyFolder;

beforeAll(async () => {
  emptyFolder = await mkdtemp(join(tmpdir(), 'bouture-'));
  await once(notAnApi.listen(0, '127.0.0.1'), 'listening');
});

afterAll(async () => {
  notAnApi.close();
  await rm(emptyFolder, { recursive: true });
});

test.each([
  ['the shell', () => [['shell']], /not a remote/],
  ['an unknown remote', () => [['mf-shop']], /no app "mf-shop".*mf-chat/],
  ['a folder that is no build', () => [['mf-chat', '--from', emptyFolder]], /is not a build/],
  ['a port that is taken', () => [['mf-chat', '--default-port', port()], { PORT: '' }], /in use.*PORT/],
  ['an API_URL that is no address', () => [['mf-chat'], { API_URL: 'localhost' }], /API_URL is not/],
  [
    'an API_URL with no API',
    () => [['mf-chat'], { API_URL: `http://127.0.0.1:${port()}` }],
    /No API answers/,
  ],
])(
  'asked to run standalone with %s, the command says what is wrong in one sentence',
  async (_case, input, sentence) => {
    const [args, env] = input();
    const { code, output } = await runBouture(['standalone', ...args], { PORT: '0', ...env });
    expect([code, output]).toEqual([1, expect.stringMatching(sentence)]);
    expect(output).toMatch(/^[^\n]+\.\n$/);
  },
);

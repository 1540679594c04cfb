// Follows the Dockerfile's Node stages without an engine: a layer is a folder, and RUN runs on this machine.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { begin, OUTSIDE_ENV, run, succeeds } from './terminal';

type Variables = Record<string, string>;

export interface Image {
  /** Stands for `/`. Named after all that went into it, as in an engine's cache. */
  root: string;
  workdir: string;
  env: Variables;
  user?: string;
  cmd?: string[];
  healthcheck?: string[];
}

/** Who stands for the user `node`. Only root can become someone else. */
export const NODE_USER =
  process.getuid?.() === 0 ? { uid: 1000, gid: 1000 } : { uid: process.getuid?.(), gid: process.getgid?.() };

const hash = (...parts: (string | Buffer)[]): string =>
  parts.reduce((sum, part) => sum.update(part), createHash('sha256')).digest('hex');

function contentHash(path: string): string {
  if (!statSync(path).isDirectory()) return hash(readFileSync(path));
  return hash(...readdirSync(path).flatMap((name) => [name, contentHash(join(path, name))]));
}

/** The image's variables, with its absolute paths moved under its root. */
export function environmentOf({ root, env }: Image): NodeJS.ProcessEnv {
  const place = (part: string): string =>
    part === '$PATH' ? (OUTSIDE_ENV.PATH ?? '') : part.startsWith('/') ? join(root, part) : part;
  const placed = Object.entries(env).map(([name, value]) => [name, value.split(':').map(place).join(':')]);
  return { ...OUTSIDE_ENV, ...Object.fromEntries(placed) };
}

function stageOf(dockerfile: string, name: string): { from: string; steps: string[] } {
  const lines = dockerfile.replaceAll('\\\n', '').split('\n');
  const stages = lines
    .filter((line) => /^[A-Z]/.test(line))
    .join('\n')
    .split(/^FROM /m);
  const [head, ...steps] =
    stages
      .find((stage) => stage.includes(` AS ${name}\n`))
      ?.trim()
      .split('\n') ?? [];
  if (!head) throw new Error(`The Dockerfile has no stage "${name}"`);
  return { from: head.split(' ')[0] ?? '', steps };
}

/** Builds a target of the Dockerfile in `context`, reusing the layers in the folder `layers`. */
export async function buildImage(
  context: string,
  layers: string,
  target: string,
  args: Variables = {},
): Promise<Image> {
  const { from, steps } = stageOf(readFileSync(join(context, 'Dockerfile'), 'utf8'), target);
  const image: Image = from.startsWith('node:')
    ? { root: join(layers, 'base'), workdir: '/', env: {} }
    : await buildImage(context, layers, from, args);
  await mkdir(image.root, { recursive: true });
  const declared: Variables = {};
  const expand = (text: string): string =>
    text.replace(/\$(\w+)/g, (whole, name: string) => declared[name] ?? image.env[name] ?? whole);

  async function addLayer(inputs: string[], fill: (workdir: string) => Promise<unknown>): Promise<void> {
    const parent = image.root;
    image.root = join(layers, hash(parent, JSON.stringify([declared, image.env]), ...inputs).slice(0, 16));
    if (existsSync(image.root)) return;
    await run(layers, 'cp', '-al', parent, image.root);
    await mkdir(join(image.root, image.workdir), { recursive: true });
    await fill(join(image.root, image.workdir));
  }

  async function copy(words: string[]): Promise<void> {
    const stage = /^--from=(.+)/.exec(words[0] ?? '')?.[1];
    const origin = stage ? (await buildImage(context, layers, stage, args)).root : context;
    const sources = words.slice(stage ? 1 : 0, -1).map((source) => join(origin, source));
    const destination = words.at(-1) ?? '';
    await addLayer([destination, ...sources.map(contentHash)], async (workdir) => {
      for (const source of sources) {
        const isIntoFolder = statSync(source).isFile() && /[./]$/.test(destination);
        await cp(source, join(workdir, destination, isIntoFolder ? basename(source) : ''), {
          recursive: true,
        });
      }
    });
  }

  for (const step of steps) {
    const [instruction, ...words] = step.split(/ +/);
    const rest = words.join(' ');
    const execForm = (): string[] => JSON.parse(rest.slice(rest.indexOf('['))) as string[];
    if (instruction === 'WORKDIR') image.workdir = rest;
    else if (instruction === 'ARG') declared[rest] = args[rest] ?? '';
    else if (instruction === 'USER') image.user = rest;
    else if (instruction === 'CMD') image.cmd = execForm();
    else if (instruction === 'HEALTHCHECK') image.healthcheck = execForm();
    else if (instruction === 'COPY') await copy(words.map(expand));
    else if (instruction === 'ENV')
      Object.assign(image.env, Object.fromEntries(words.map((word) => expand(word).split('='))));
    else if (instruction === 'RUN') {
      const script = rest.replace('node:node', `${NODE_USER.uid}:${NODE_USER.gid}`);
      await addLayer([script], (cwd) =>
        succeeds(begin(['sh', '-c', script], { cwd, env: { ...environmentOf(image), ...declared } })),
      );
    } else if (instruction !== 'EXPOSE') throw new Error(`This test cannot follow "${step}"`);
  }
  return image;
}

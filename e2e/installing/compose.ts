// Does what `docker compose` would with the Node services, from docker-compose's own reading of the file.
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { CHECKOUT } from '@bouture/platform/testing/server';
import { buildImage, environmentOf, NODE_USER, type Image } from './images';
import { begin, OUTSIDE_ENV, run, succeeds, type Job } from './terminal';

export interface Service {
  build: { target: string; args?: Record<string, string> };
  command: string[] | null;
  environment?: Record<string, string>;
  volumes: { source: string; target: string }[];
}

export interface Container {
  image: Image;
  /** Runs the service's own command, or another one as `docker compose exec` does. */
  exec: (command?: string[]) => Job;
}

export function dockerCompose(args: string[], env: Record<string, string>): Job {
  const cached = join(CHECKOUT, '.cache/services/bin/docker-compose');
  const onPath = OUTSIDE_ENV.PATH?.split(':').some((folder) => existsSync(join(folder, 'docker-compose')));
  const program = existsSync(cached) ? [cached] : onPath ? ['docker-compose'] : ['docker', 'compose'];
  // A developer's own .env stays out of it.
  return begin([...program, '--env-file', '/dev/null', ...args], {
    cwd: CHECKOUT,
    env: { ...OUTSIDE_ENV, ...env },
  });
}

/** The services that `up` acts on: those named and all that they depend on; or, with no name, every one. */
export async function servicesOf(...names: string[]): Promise<Record<string, Service>> {
  const json = await succeeds(
    dockerCompose(['config', '--format', 'json', ...names], { POSTGRES_PASSWORD: 'secret' }),
  );
  return (JSON.parse(json) as { services: Record<string, Service> }).services;
}

/** The checkout, less what .dockerignore names. */
export async function copyContext(context: string): Promise<void> {
  const patterns = readFileSync(join(CHECKOUT, '.dockerignore'), 'utf8').trim().split('\n');
  const ignored = patterns.map(
    (pattern) =>
      new RegExp(
        `^${pattern.replace(/\*\*\/|\*|\./g, (sign) => ({ '.': '\\.', '*': '[^/]*' })[sign] ?? '(.*/)?')}$`,
      ),
  );
  const filter = (path: string): boolean =>
    !ignored.some((pattern) => pattern.test(relative(CHECKOUT, path)));
  await cp(CHECKOUT, context, { recursive: true, filter });
}

/** Builds a service's image from `scratch/context`, and mounts its volumes from `scratch/volumes`. */
export async function createContainer(
  scratch: string,
  service: Service,
  env: Record<string, string> = {},
): Promise<Container> {
  const { target, args } = service.build;
  const built = await buildImage(join(scratch, 'context'), join(scratch, 'layers'), target, args);
  const image = { ...built, root: await mkdtemp(join(scratch, 'container-')) };
  await run(scratch, 'cp', '-al', `${built.root}/.`, image.root);

  await mkdir(join(scratch, 'volumes'), { recursive: true });
  for (const mount of service.volumes) {
    const [volume, place] = [join(scratch, 'volumes', mount.source), join(image.root, mount.target)];
    // A new volume starts as the image's folder, with its owner.
    await (existsSync(volume) ? rm(place, { recursive: true }) : rename(place, volume));
    await symlink(volume, place);
  }
  const options = {
    cwd: join(image.root, image.workdir),
    env: { ...environmentOf(image), ...service.environment, ...env },
    ...(image.user === 'node' && NODE_USER),
  };
  return { image, exec: (command = service.command ?? image.cmd ?? []) => begin(command, options) };
}

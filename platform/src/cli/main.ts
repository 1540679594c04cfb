import { explainDiskFull } from '@bouture/api/disk-full';
import { StartupError } from '@bouture/api/startup-error';
import { Command } from 'commander';
import { Refusal } from '../refusal';
import { addReleaseCommands } from './release-commands';

// Each command imports its own code, so that a quick one never loads webpack or the server.
const program = new Command('bouture').description('Builds, releases and serves the Bouture site.');

program
  .command('create')
  .description('write a new remote: a workspace in a checkout, a project of its own anywhere else')
  .argument('<dir>', 'a new or empty folder, which names the remote')
  .action(async (dir: string) => (await import('../sdk/create')).create(dir));

program
  .command('update-sdk')
  .description("give a remote's project the SDK of another Bouture, and install it")
  .argument('[dir]', 'the project', '.')
  .option('--from <path>', "the site's package, a folder where it is installed, or a checkout")
  .action(async (dir: string, options: { from?: string }) =>
    (await import('../sdk/update')).updateSdk(dir, options),
  );

program
  .command('start')
  .description('serve the site and the API')
  .option('--demo', 'fill an empty database with demo content and accounts')
  .option('--api-only', 'serve the API alone, behind an edge that serves the site')
  .action(async (options: { demo?: boolean; apiOnly?: boolean }) => (await import('./start')).start(options));

program
  .command('dev')
  .description('serve the whole site with hot reload, on demo data of its own')
  .argument('[apps...]', 'the apps to reload; all of them by default')
  .option('--site <url>', 'serve this deployed site instead, real data included, with the named remote local')
  .action(async (apps: string[], options: { site?: string }) => (await import('./dev')).dev(apps, options));

program
  .command('standalone')
  .description('serve one remote alone, with hot reload, on throwaway demo data or on API_URL')
  .argument('[app]', 'the remote of this folder by default')
  .option('--from <dir>', 'serve this finished build, with no hot reload')
  .option('--default-port <port>', 'the port to use when PORT is not set', '3001')
  .action(async (app: string | undefined, options: { from?: string; defaultPort: string }) =>
    (await import('./standalone')).standalone(app, options),
  );

addReleaseCommands(program);

program
  .command('backup')
  .description('save the database, the pictures and the live releases to a new file')
  .argument('<file>')
  .option('--no-releases', 'leave the releases out')
  .action(async (file: string, options: { releases: boolean }) =>
    (await import('./data-commands')).backup(file, options),
  );

program
  .command('restore')
  .description('fill an empty database, and the stores of pictures and releases, from a backup')
  .argument('<file>')
  .option('--no-releases', 'leave the releases out')
  .action(async (file: string, options: { releases: boolean }) =>
    (await import('./data-commands')).restore(file, options),
  );

program
  .command('moderator')
  .description('make a verified member a moderator')
  .argument('<email>')
  .option('--revoke', 'take the role away again')
  .action(async (email: string, options: { revoke?: boolean }) =>
    (await import('./data-commands')).moderator(email, options),
  );

try {
  await program.parseAsync();
} catch (failure) {
  const error = explainDiskFull(failure);
  console.error(error instanceof Refusal || error instanceof StartupError ? error.message : error);
  process.exit(1);
}

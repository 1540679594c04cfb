// The package's entry, and the one place where the server meets its demo.
import type { SeedDemo } from './src/demo-guards';
import { runServer, type RunningServer, type ServerOptions } from './src/server';

export { DEMO_ACCOUNTS } from './demo/content/accounts';
export { backUp } from './src/backup/backup';
export { restore } from './src/backup/restore';
export { setModerator } from './src/features/accounts/moderator-command';
export type { Letter } from './src/services/mail/mail';
export type { RunningServer };

// Only a first start needs the content and its drawings.
const seedDemo: SeedDemo = async (services) => (await import('./demo/seed')).seedDemo(services);

/** Throws a StartupError for whatever the operator can mend. */
export function startServer({
  demo,
  ...options
}: Omit<ServerOptions, 'seedDemo'> & { demo: boolean }): Promise<RunningServer> {
  return runServer({ ...options, seedDemo: demo ? seedDemo : undefined });
}

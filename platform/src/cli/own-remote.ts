import type { Command } from 'commander';
import { closest, currentRemote, isProject } from '../build/project';
import { Refusal } from '../refusal';

/** Run in a remote's folder, a release command that names no app acts on that remote. */
export function defaultToOwnRemote(command: Command): void {
  if (command.args.length === 0 && command.registeredArguments[0]?.variadic)
    command.args.push(currentRemote());

  const lacksSite = command.options.some(({ long }) => long === '--to') && command.opts().to === undefined;
  if (lacksSite && !process.env.DATA_DIR?.trim() && closest(process.cwd(), isProject)) {
    throw new Refusal(
      "A remote's project holds no site: add --to and the site's address, with its token in DEPLOY_TOKEN.",
    );
  }
}

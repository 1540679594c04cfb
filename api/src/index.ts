export { DEMO_ACCOUNTS } from './demo/accounts';
export { startServer, type RunningServer, type ServerOptions } from './server';
export { setModerator } from './accounts/moderator-command';
export { backUp } from './backup/backup';
export { restore } from './backup/restore';

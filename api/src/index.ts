export { DEMO_ACCOUNTS } from './demo/accounts';
export { startServer, type RunningServer, type ServerOptions } from './server';

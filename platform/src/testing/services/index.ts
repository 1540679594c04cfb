// The production services, as throwaway processes on loopback.
export { scratchDatabase } from '@bouture/api/scratch-database';
export { startDns } from './dns';
export { freePort } from './free-port';
export { startNginx, type Nginx } from './nginx';
export { startPostgres } from './postgres';

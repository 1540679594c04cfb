// The production services, as throwaway processes on loopback.
export { lineTo, type Line } from '@bouture/api/line';
export { scratchBucket } from '@bouture/api/scratch-bucket';
export { administer, scratchDatabase } from '@bouture/api/scratch-database';
export { startDns } from './dns';
export { startPageServer } from './page-server';
export { freePort } from './free-port';
export { startMailpit, type Mailpit } from './mailpit';
export { startNginx, type Nginx } from './nginx';
export { startPostgres } from './postgres';
export { findProgram } from './programs';
export { startSeaweedfs } from './seaweedfs';

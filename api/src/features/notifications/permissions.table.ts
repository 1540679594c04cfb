import { createECDH, randomBytes } from 'node:crypto';
import type { Prepare, Row } from '../../testing/guards/table';

const browser: Prepare = () => ({
  body: {
    endpoint: `https://fcm.googleapis.com/fcm/send/${randomBytes(8).toString('hex')}`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  },
});

// prettier-ignore
export const rows: Row[] = [
  //                    guest unver. susp. stranger owner moder.
  ['GET /user/push',    401,  403,   403,  200,     200,  200],
  ['POST /user/push',   401,  403,   403,  204,     204,  204, browser],
  ['DELETE /user/push', 401,  403,   403,  204,     204,  204],
];

import { privateChannel, type Channel } from '@bouture/shared/contract';
import { realtimeOptionsSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { ApiError, found } from '../http/api-error';
import type { Routes } from '../services';
import { APP_KEY, signGrant } from './grants';
import { CLOSE, PushSocket } from './socket';

const CHANNELS: Channel[] = [
  'conversations-channel',
  'message-creation-channel',
  'email-verification-channel',
];

export const realtimeRoutes: Routes = (api, services, done) => {
  api.get(
    '/realtime',
    {
      config: { access: 'public' },
      schema: { summary: 'The options for pusher-js', response: { 200: realtimeOptionsSchema } },
    },
    // No wsHost or wsPort: the endpoint is on the site's own origin. pusher-js demands a cluster all the same.
    () => ({
      key: APP_KEY,
      cluster: 'mt1',
      forceTLS: services.siteUrl().startsWith('https:'),
      wsPath: `${api.prefix}/push`,
    }),
  );

  api.post(
    '/broadcasting/auth',
    {
      config: { access: 'signed-in' },
      schema: {
        summary: 'Sign one of your private channels',
        consumes: ['application/x-www-form-urlencoded', 'application/json'],
        body: z.object({ socket_id: z.string().regex(/^\d{1,20}\.\d{1,20}$/), channel_name: z.string() }),
        response: { 200: z.object({ auth: z.string() }) },
      },
    },
    ({ caller, body: { socket_id: socketId, channel_name: channel } }) => {
      const name = found(CHANNELS.find((known) => privateChannel(known, caller.id) === channel));
      if (!caller.verified && name !== 'email-verification-channel') throw new ApiError('email_unverified');
      const grant = { socketId, channel, userId: caller.id, sessionId: caller.sessionId };
      return { auth: signGrant(services.secrets.push, grant) };
    },
  );

  api.get<{ Params: { key: string } }>(
    '/push/app/:key',
    { websocket: true, config: { access: 'public' } },
    (socket, request) => {
      if (request.params.key === APP_KEY) new PushSocket(socket, services).serve();
      else socket.close(CLOSE.unknownApp);
    },
  );

  done();
};

import { privateChannel, type Channel, type Message } from '@bouture/shared/contract';
import { WebSocket } from 'ws';
import { post } from '../http';
import type { Member } from './members';

/** The channels of a member who has the chat open. */
const CHANNELS: Channel[] = ['conversations-channel', 'message-creation-channel'];

/** Connects as pusher-js does, and settles once subscribed. It never reconnects: what a closed socket misses is lost. */
export function listen(
  url: string,
  member: Member,
  onMessage: (message: Message) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/push/app/bouture?protocol=7`);

  async function subscribe(socketId: string): Promise<void> {
    for (const name of CHANNELS) {
      const channel = privateChannel(name, member.id);
      const body = { socket_id: socketId, channel_name: channel };
      const grant = JSON.parse(await post(`${url}/api/broadcasting/auth`, member.token, body)) as object;
      socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel, ...grant } }));
    }
  }

  return new Promise((resolve, reject) => {
    let awaited = CHANNELS.length;
    socket.on('error', reject).on('close', (code) => reject(new Error(`A socket was closed with ${code}`)));
    socket.on('message', (bytes: Buffer) => {
      const { event, data } = JSON.parse(bytes.toString()) as { event: string; data: string };
      if (event === 'message.created') onMessage((JSON.parse(data) as { message: Message }).message);
      if (event === 'pusher:connection_established') {
        subscribe((JSON.parse(data) as { socket_id: string }).socket_id).catch(reject);
      }
      if (event === 'pusher:subscription_error') reject(new Error(`A subscription was refused: ${data}`));
      if (event === 'pusher_internal:subscription_succeeded' && --awaited === 0) resolve(socket);
    });
  });
}

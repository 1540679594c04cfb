import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent } from 'react';
import type { Channel, ChannelEvents } from '../contract';
import { useServices } from './services';

export type EventHandlers<C extends Channel> = {
  [Name in keyof ChannelEvents[C]]?: (payload: ChannelEvents[C][Name]) => void;
};

/**
 * Listens on the signed-in member's copy of a channel.
 * Events sent while the page is not subscribed are lost, so fetch what was missed in `onSubscribed`:
 * it runs once the subscription stands, again after each reconnection, and now and then with hosted Pusher.
 */
export function useRealtime<C extends Channel>(
  channel: C,
  handlers: EventHandlers<C>,
  onSubscribed?: () => void,
): void {
  const { push, session } = useServices();
  const user = useAtomValue(session.user);
  // Until her address is verified, the server refuses a member the other channels, and a refusal ends the session.
  const userId = user?.email_verified_at || channel === 'email-verification-channel' ? user?.id : undefined;
  const dispatch = useEffectEvent((name: string, payload: unknown) => {
    (handlers as Partial<Record<string, (payload: unknown) => void>>)[name]?.(payload);
  });
  const catchUp = useEffectEvent(() => onSubscribed?.());

  useEffect(() => {
    if (userId === undefined) return;
    return push.listen(channel, {
      onEvent: (name, payload) => dispatch(name, payload),
      onSubscribed: () => catchUp(),
    });
  }, [push, channel, userId]);
}

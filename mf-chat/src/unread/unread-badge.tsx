import { useRealtime, useSession } from '@bouture/shared/runtime';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { recount } from './recount';
import { UnreadCount } from './unread-count';

export default function UnreadBadge(): ReactNode {
  const { user, refresh } = useSession();
  const onChange = (): void => recount(refresh);
  useRealtime('conversations-channel', { 'conversation.updated': onChange }, onChange);
  return (
    <UnreadCount count={user?.unread_count ?? 0} icon={<MessageCircle size={13} strokeWidth={2.75} />} />
  );
}

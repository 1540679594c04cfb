import type { Announce } from '@bouture/shared/contract';
import { useSession } from '@bouture/shared/runtime';
import { withMessages } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { AvailabilitySelect } from '../../availability/availability-select';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { Moderate } from './moderate';
import { Report } from './report';

export interface ToolsProps {
  post: Announce;
  onChanged: (post: Announce) => void;
}

function Tools({ post, onChanged }: ToolsProps): ReactNode {
  const { user } = useSession();
  if (user?.id === post.user.id)
    return post.status !== 'rejected' && <AvailabilitySelect post={post} onChanged={onChanged} />;
  return user?.role === 'moderator' ? <Moderate post={post} onChanged={onChanged} /> : <Report post={post} />;
}

export default withMessages(Tools, { fr, en });

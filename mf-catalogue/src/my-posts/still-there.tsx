import type { Announce } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { Button, DateText, Notice, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fetchAnnouncement, setAvailability } from '../requests';

/** For a post that is about to leave the list for want of an answer, or has left it. */
export function StillThere({
  post,
  onChanged,
}: {
  post: Announce;
  onChanged: (post: Announce) => void;
}): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const confirm = useAction(
    async () => {
      // This page may be older than a change made elsewhere, which must stand.
      const { availability } = await fetchAnnouncement(api, post.id);
      onChanged(await setAvailability(api, post.id, availability));
      if (availability !== 'given')
        notify({ type: 'success', message: formatMessage({ id: 'posts.old.done' }) });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  return (
    <Notice tone="warning" role="note">
      <Stack $gap={2}>
        <p>
          {post.expires_at
            ? formatMessage(
                { id: 'posts.old.asked' },
                { date: <DateText key="date" value={post.expires_at} /> },
              )
            : formatMessage({ id: 'posts.old.expired' })}
        </p>
        <Button color="green" loading={confirm.pending} onClick={() => confirm.run()}>
          {formatMessage({ id: post.expired ? 'posts.old.putBack' : 'posts.old.keep' })}
        </Button>
      </Stack>
    </Notice>
  );
}

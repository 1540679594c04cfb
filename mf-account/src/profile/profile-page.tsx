import { useSession } from '@bouture/shared/runtime';
import { Button, Container, DocumentTitle, Stack } from '@bouture/shared/ui';
import { Pencil } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { EditProfileDialog } from './edit-profile-dialog';
import { PendingAddress } from './pending-address';
import { PostsSlot } from './posts-slot';
import { ProfileHeader } from './profile-header';

const Frame = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(var(--space-6), 4vw, var(--space-7));
  padding-block: clamp(var(--space-5), 4vw, var(--space-7)) clamp(var(--space-8), 8vw, var(--space-9));
`;

export default function ProfilePage(): ReactNode {
  const intl = useIntl();
  const { user, refresh } = useSession();
  const [editing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);

  // She may have posted, or changed her address, on another device since the site was loaded.
  useEffect(() => void refresh(), [refresh]);

  if (!user) return null;
  return (
    <Frame>
      <DocumentTitle title={intl.formatMessage({ id: 'profile.title' })} />
      <Stack>
        <ProfileHeader
          user={user}
          action={
            <Button
              ref={editButton}
              variant="outline"
              color="green"
              size="md"
              icon={<Pencil />}
              onClick={() => setEditing(true)}
            >
              <FormattedMessage id="profile.edit" />
            </Button>
          }
        />
        {user.pending_email && (
          <PendingAddress
            user={user}
            pending={user.pending_email}
            onWithdrawn={() => editButton.current?.focus()}
          />
        )}
      </Stack>
      <PostsSlot />
      {editing && <EditProfileDialog user={user} onClose={() => setEditing(false)} />}
    </Frame>
  );
}

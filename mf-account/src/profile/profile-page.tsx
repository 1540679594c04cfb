import { Slot, useSession } from '@bouture/shared/runtime';
import { Button, Cluster, Container, DocumentTitle, Stack, withMessages } from '@bouture/shared/ui';
import { Pencil, Settings } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { SettingsSection } from '../settings/settings-section';
import { EditProfileDialog } from './edit-profile-dialog';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { PendingAddress } from './pending-address';
import { PostsSlot } from './posts-slot';
import { ProfileHeader } from './profile-header';

const Frame = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(var(--space-6), 4vw, var(--space-7));
  padding-block: clamp(var(--space-5), 4vw, var(--space-7)) clamp(var(--space-8), 8vw, var(--space-9));
`;

function ProfilePage(): ReactNode {
  const intl = useIntl();
  const { user, refresh } = useSession();
  const [editing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const settingsTitle = useRef<HTMLHeadingElement>(null);

  // The member may have posted, or changed address, on another device since the site was loaded.
  useEffect(() => void refresh(), [refresh]);

  function showSettings(): void {
    settingsTitle.current?.focus({ preventScroll: true });
    settingsTitle.current?.scrollIntoView();
  }

  if (!user) return null;
  return (
    <Frame>
      <DocumentTitle title={intl.formatMessage({ id: 'profile.title' })} />
      <Stack>
        <ProfileHeader
          user={user}
          action={
            <Cluster $gap={2}>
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
              <Button variant="ghost" color="green" size="md" icon={<Settings />} onClick={showSettings}>
                <FormattedMessage id="profile.settings" />
              </Button>
            </Cluster>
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
      <Slot name="profile.sections" />
      <SettingsSection user={user} titleRef={settingsTitle} />
      {editing && <EditProfileDialog user={user} onClose={() => setEditing(false)} />}
    </Frame>
  );
}

export default withMessages(ProfilePage, { fr, en });

import type { User } from '@bouture/shared/contract';
import { useSession, useSite } from '@bouture/shared/runtime';
import { Button, Panel, Stack, withMessages } from '@bouture/shared/ui';
import { Download, KeyRound, Trash2 } from 'lucide-react';
import { useId, useState, type ReactElement, type Ref } from 'react';
import { FormattedMessage } from 'react-intl';
import { ChangePasswordDialog } from './change-password-dialog';
import { DeleteAccountDialog } from './delete-account-dialog';
import { ExportButton } from './export-button';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { PushSwitch } from './push-switch';
import { Setting } from './setting';
import { UnreadMailSwitch } from './unread-mail-switch';

function Settings({ user, titleRef }: { user: User; titleRef: Ref<HTMLHeadingElement> }): ReactElement {
  const site = useSite();
  const titleId = useId();
  const { signOut } = useSession();
  const [dialog, setDialog] = useState<'password' | 'deletion'>();
  const close = (): void => setDialog(undefined);

  return (
    <Stack as="section" $gap={5} aria-labelledby={titleId}>
      <h2 id={titleId} ref={titleRef} tabIndex={-1}>
        <FormattedMessage id="settings.title" />
      </h2>
      <Panel>
        <Setting
          title={<FormattedMessage id="unreadMail.title" />}
          text={<FormattedMessage id="unreadMail.text" />}
        >
          <UnreadMailSwitch user={user} />
        </Setting>
        <Setting title={<FormattedMessage id="push.title" />} text={<FormattedMessage id="push.text" />}>
          <PushSwitch />
        </Setting>
        <Setting
          title={<FormattedMessage id="field.password" />}
          text={<FormattedMessage id="changePassword.text" />}
        >
          <Button
            variant="outline"
            color="green"
            size="md"
            icon={<KeyRound />}
            onClick={() => setDialog('password')}
          >
            <FormattedMessage id="changePassword.action" />
          </Button>
        </Setting>
        <Setting title={<FormattedMessage id="export.title" />} text={<FormattedMessage id="export.text" />}>
          <ExportButton variant="outline" size="md" icon={<Download />} />
        </Setting>
        <Setting
          title={<FormattedMessage id="deletion.title" values={{ site: site.name }} />}
          text={<FormattedMessage id="deletion.text" />}
        >
          <Button
            variant="outline"
            color="red"
            size="md"
            icon={<Trash2 />}
            onClick={() => setDialog('deletion')}
          >
            <FormattedMessage id="deletion.action" />
          </Button>
        </Setting>
      </Panel>
      {dialog === 'password' && <ChangePasswordDialog user={user} onClose={close} />}
      {dialog === 'deletion' && <DeleteAccountDialog user={user} onDeleted={signOut} onClose={close} />}
    </Stack>
  );
}

export const SettingsSection = withMessages(Settings, { fr, en });

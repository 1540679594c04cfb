import type { User } from '@bouture/shared/contract';
import { Button, Cluster, withMessages } from '@bouture/shared/ui';
import { useState, type ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import { DeleteAccountDialog } from './delete-account-dialog';
import { ExportButton } from './export-button';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

function Links({ user, onDeleted }: { user: User; onDeleted: () => void }): ReactElement {
  const [deleting, setDeleting] = useState(false);
  return (
    <>
      <Cluster $gap={2} $justify="center">
        <ExportButton variant="ghost" color="gray" />
        <Button variant="ghost" color="gray" onClick={() => setDeleting(true)}>
          <FormattedMessage id="deletion.action" />
        </Button>
      </Cluster>
      {deleting && (
        <DeleteAccountDialog user={user} onDeleted={onDeleted} onClose={() => setDeleting(false)} />
      )}
    </>
  );
}

/** Export and deletion for an unverified member, who cannot open her profile. */
export const DataLinks = withMessages(Links, { fr, en });

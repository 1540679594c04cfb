import { fileStemOf } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify, useSite } from '@bouture/shared/runtime';
import { Button, type ButtonProps } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { exportData } from '../requests';

/** A browser may ask where to save the file before it reads it. */
const KEEP_FILE_MS = 300_000;

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** `token` replaces the session's. */
export function ExportButton({ token, ...looks }: ButtonProps & { token?: string }): ReactElement {
  const intl = useIntl();
  const stem = fileStemOf(useSite().name);
  const api = useApi();
  const notify = useNotify();

  const download = useAction(
    async () => save(await exportData(api, token), `${stem}-${new Date().toISOString().slice(0, 10)}.zip`),
    ({ message }) =>
      notify({ type: 'error', message: intl.formatMessage({ id: 'export.failed' }), description: message }),
  );

  return (
    <Button color="green" {...looks} loading={download.pending} onClick={() => download.run()}>
      <FormattedMessage id="export.action" />
    </Button>
  );
}

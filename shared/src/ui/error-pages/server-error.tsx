import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/button';
import picture from '../pictures/server-error.svg';
import { Lead } from '../text/lead';
import { ErrorPage } from './error-page';

export function ServerError({ onRetry, loading }: { onRetry: () => void; loading?: boolean }): ReactElement {
  const intl = useIntl();
  return (
    <ErrorPage title={intl.formatMessage({ id: 'ui.serverError.title' })} picture={picture}>
      <Lead>{intl.formatMessage({ id: 'ui.serverError.description' })}</Lead>
      <Button color="green" size="lg" loading={loading} onClick={() => onRetry()}>
        {intl.formatMessage({ id: 'ui.retry' })}
      </Button>
      <p>{intl.formatMessage({ id: 'ui.serverError.apology' })}</p>
    </ErrorPage>
  );
}

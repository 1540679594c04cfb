import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ButtonLink } from '../buttons/button-link';
import { Lead } from '../text/lead';
import { ErrorPage } from './error-page';

/** Anything can be thrown: a response, an error, a string, or nothing at all. */
function describe(error: unknown): string | undefined {
  if (typeof error === 'string') return error;
  const { status, statusText, message } = Object(error) as Record<string, unknown>;
  if (typeof status === 'number' && typeof statusText === 'string') return `${status} ${statusText}`;
  return typeof message === 'string' ? message : undefined;
}

export function RouteFallback({ error }: { error: unknown }): ReactElement {
  const intl = useIntl();
  return (
    <ErrorPage title={intl.formatMessage({ id: 'ui.unexpected' })}>
      <Lead>{describe(error) || intl.formatMessage({ id: 'ui.error' })}</Lead>
      <ButtonLink to="/" color="green" size="lg">
        {intl.formatMessage({ id: 'ui.home' })}
      </ButtonLink>
    </ErrorPage>
  );
}

import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { ButtonLink } from '../buttons/button-link';
import { Cluster } from '../layout/cluster';
import picture from '../pictures/not-found.svg';
import { Lead } from '../text/lead';
import { ErrorPage } from './error-page';

export function NotFound(): ReactElement {
  const intl = useIntl();
  return (
    <ErrorPage title={intl.formatMessage({ id: 'ui.notFound.title' })} picture={picture}>
      <Lead>{intl.formatMessage({ id: 'ui.notFound.description' })}</Lead>
      <Cluster $gap={5} $justify="center">
        <ButtonLink to="/" color="green" size="lg">
          {intl.formatMessage({ id: 'ui.home' })}
        </ButtonLink>
        <ButtonLink to="/contact" variant="link" color="green" size="md">
          {intl.formatMessage({ id: 'ui.notFound.contact' })}
        </ButtonLink>
      </Cluster>
    </ErrorPage>
  );
}

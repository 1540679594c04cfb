import { authPath, Link } from '@bouture/shared/router';
import { useState, type ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { FormPage } from '../frame/form-page';
import { useReturnPath } from '../use-return-path';
import { DelayedRedirect } from './delayed-redirect';
import { RegisterForm } from './register-form';

const LOGIN_DELAY_MS = 1000;

export default function RegisterPage(): ReactElement {
  const intl = useIntl();
  const login = authPath('login', { from: useReturnPath() });
  const [registered, setRegistered] = useState(false);

  return (
    <FormPage
      title={intl.formatMessage({ id: 'register.title' })}
      lead={<FormattedMessage id="register.lead" />}
      footer={
        <>
          <FormattedMessage id="register.hasAccount" />{' '}
          <Link to={login}>
            <FormattedMessage id="login.submit" />
          </Link>
        </>
      }
    >
      <RegisterForm leaving={registered} onRegistered={() => setRegistered(true)} />
      {registered && <DelayedRedirect to={login} delayMs={LOGIN_DELAY_MS} />}
    </FormPage>
  );
}

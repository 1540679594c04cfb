import { useAction, useLoad, withQuery } from '@bouture/shared/data';
import { authPath, Link, useNavigate, useSearchParams } from '@bouture/shared/router';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import {
  Button,
  ButtonLink,
  Spinner,
  Stack,
  useForm,
  withMessages,
  type ReadField,
} from '@bouture/shared/ui';
import { useCallback, type ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NewPasswordFields, newPasswordProblems } from '../forms/new-password-fields';
import { RefusalNotice } from '../forms/refusal-notice';
import { FormPage } from '../frame/form-page';
import { LetterPage } from '../frame/letter-page';
import { checkResetLink, resetPassword } from '../requests';
import { useReturnPath } from '../use-return-path';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

/** It replaces the form, which may have had the focus. */
const takeFocus = (link: HTMLElement | null): void => link?.focus();

/** Opening the page only asks about the link, so a mail scanner that runs it spends nothing. */
function ResetPasswordPage(): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const notify = useNotify();
  const navigate = useNavigate();
  const { refresh } = useSession();
  const token = useSearchParams()[0].get('token') ?? '';
  const from = useReturnPath();
  const login = authPath('login', { from });
  const form = useForm();
  const check = useLoad(useCallback((signal) => checkResetLink(api, token, signal), [api, token]));

  const reset = useAction(async (password: string) => {
    await resetPassword(api, token, password);
    // If the member was signed in here, that session has just ended with the others.
    await refresh();
    await navigate(login, { replace: true });
    notify({ type: 'success', message: intl.formatMessage({ id: 'reset.done' }) });
  }, form.refuse);

  function submit(read: ReadField): void {
    if (form.check(newPasswordProblems(read))) reset.run(read('password'));
  }

  if (check.loading)
    return <LetterPage title={intl.formatMessage({ id: 'reset.checking' })} lead={<Spinner />} />;
  // A check that got no answer says nothing against the link, so the form is shown.
  if (check.error?.status === 422 || reset.error?.code === 'invalid_link') {
    return (
      <LetterPage
        title={intl.formatMessage({ id: 'reset.invalid.title' })}
        lead={<FormattedMessage id="reset.invalid" />}
      >
        <ButtonLink
          to={withQuery('/auth/forgot-password', { redirected_from: from })}
          color="green"
          size="md"
          fullWidth
          ref={takeFocus}
        >
          <FormattedMessage id="reset.askAgain" />
        </ButtonLink>
      </LetterPage>
    );
  }

  return (
    <FormPage
      title={intl.formatMessage({ id: 'reset.title' })}
      lead={<FormattedMessage id="reset.lead" />}
      footer={
        <Link to={login}>
          <FormattedMessage id="forgot.back" />
        </Link>
      }
    >
      <form {...form.props(submit)}>
        <Stack>
          <NewPasswordFields form={form} />
          <Button type="submit" color="green" size="lg" fullWidth loading={reset.pending}>
            <FormattedMessage id="reset.submit" />
          </Button>
          <RefusalNotice error={reset.error} />
        </Stack>
      </form>
    </FormPage>
  );
}

export default withMessages(ResetPasswordPage, { fr, en });

import { useAction } from '@bouture/shared/data';
import { authPath, Link } from '@bouture/shared/router';
import { useApi } from '@bouture/shared/runtime';
import { Button, Notice, Stack, useForm, withMessages, type ReadField } from '@bouture/shared/ui';
import { useState, type ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Address } from '../address';
import { EmailField, emailProblem } from '../forms/email-field';
import { RefusalNotice } from '../forms/refusal-notice';
import { FormPage } from '../frame/form-page';
import { askForResetLink } from '../requests';
import { useReturnPath } from '../use-return-path';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

function ForgotPasswordPage(): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const from = useReturnPath();
  const form = useForm();
  const [sentTo, setSentTo] = useState<string>();

  const request = useAction(async (email: string) => {
    setSentTo(undefined);
    await askForResetLink(api, email, from);
    setSentTo(email);
  }, form.refuse);

  function submit(read: ReadField): void {
    if (form.check({ email: emailProblem(read('email')) })) request.run(read('email').trim());
  }

  return (
    <FormPage
      title={intl.formatMessage({ id: 'forgot.title' })}
      lead={<FormattedMessage id="forgot.lead" />}
      footer={
        <Link to={authPath('login', { from })}>
          <FormattedMessage id="forgot.back" />
        </Link>
      }
    >
      {/* The form stays, so that the visitor can mend a typo or ask again. */}
      <form {...form.props(submit)}>
        <Stack $gap={5}>
          <EmailField {...form.field('email')} autoComplete="username" />
          <Button type="submit" color="green" size="lg" fullWidth loading={request.pending}>
            <FormattedMessage id="forgot.submit" />
          </Button>
          <RefusalNotice error={request.error} />
          {sentTo && (
            <Notice tone="success" role="alert" title={<FormattedMessage id="forgot.sent.title" />}>
              <FormattedMessage id="forgot.sent" values={{ email: <Address email={sentTo} /> }} />
            </Notice>
          )}
        </Stack>
      </form>
    </FormPage>
  );
}

export default withMessages(ForgotPasswordPage, { fr, en });

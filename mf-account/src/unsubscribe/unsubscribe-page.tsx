import { PROFILE_PATH } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useSearchParams } from '@bouture/shared/router';
import { useApi, useSession } from '@bouture/shared/runtime';
import { Button, ButtonLink, Notice, withMessages } from '@bouture/shared/ui';
import { useState, type ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { LetterPage } from '../frame/letter-page';
import { unsubscribe } from '../requests';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

function UnsubscribePage(): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const [query] = useSearchParams();
  const { refresh } = useSession();
  const [isDone, setDone] = useState(false);

  const stop = useAction(async () => {
    await unsubscribe(api, query.get('token') ?? '');
    await refresh();
    setDone(true);
  });

  const isOfAlerts = query.get('token')?.startsWith('alerts.');
  const step = isDone ? 'unsubscribe.done' : 'unsubscribe';
  return (
    <LetterPage
      title={intl.formatMessage({ id: `${step}.title` })}
      lead={<FormattedMessage id={isOfAlerts && !isDone ? 'unsubscribe.alerts' : `${step}.lead`} />}
    >
      {isDone ? (
        <ButtonLink to={PROFILE_PATH} color="green" size="md" fullWidth>
          <FormattedMessage id="unsubscribe.profile" />
        </ButtonLink>
      ) : (
        <Button color="green" size="md" fullWidth loading={stop.pending} onClick={() => stop.run()}>
          <FormattedMessage id="unsubscribe.submit" />
        </Button>
      )}
      {stop.error && <Notice tone="error">{stop.error.message}</Notice>}
    </LetterPage>
  );
}

export default withMessages(UnsubscribePage, { fr, en });

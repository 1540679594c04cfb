import type { ApiAnswers } from '@bouture/shared/contract';
import { useAction, useLoad } from '@bouture/shared/data';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { CardText } from '@bouture/shared/ui';
import { useCallback, useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { canPush, mayNotify, startPush, stopPush } from './push-subscription';
import { Switch } from './switch';

function WorkingSwitch(): ReactElement {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [state, setState] = useState<ApiAnswers['GET /user/push']>();
  const { error } = useLoad(
    useCallback(async (signal) => setState(await api.get('/user/push', { signal })), [api]),
  );
  const isOn = Boolean(state?.subscribed) && mayNotify();

  const toggle = useAction(
    async () => {
      if (!state) return;
      const obstacle = await (isOn ? stopPush(api) : startPush(api, state.public_key));
      if (obstacle) notify({ type: 'error', message: formatMessage({ id: `push.${obstacle}` }) });
      else setState({ ...state, subscribed: !isOn });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  if (error) return <CardText>{error.message}</CardText>;
  return (
    <Switch checked={toggle.pending ? !isOn : isOn} disabled={!state} onChange={() => toggle.run()}>
      {formatMessage({ id: 'push.label' })}
    </Switch>
  );
}

export function PushSwitch(): ReactElement {
  const { formatMessage } = useIntl();
  return canPush() ? <WorkingSwitch /> : <CardText>{formatMessage({ id: 'push.unsupported' })}</CardText>;
}

import { ANNOUNCEMENTS_PATH, MAX_ALERTS, type Alert } from '@bouture/shared/contract';
import { useAction, withQuery, type Query } from '@bouture/shared/data';
import { Link } from '@bouture/shared/router';
import { useApi, useNotify, type Api } from '@bouture/shared/runtime';
import {
  Badge,
  Button,
  CardText,
  ErrorState,
  IconButton,
  Panel,
  Skeleton,
  Stack,
  useJustMoved,
  withMessages,
} from '@bouture/shared/ui';
import { Trash2 } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { useAnswer } from '../use-answer';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const Rows = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--color-line);
  }
  a {
    flex: 1 1 9rem;
    min-width: 0;
  }
`;

const fetchAlerts = (api: Api, _nothing: null, signal: AbortSignal): Promise<Alert[]> =>
  api.get('/user/alerts', { signal });

function queryOf({ kind, q, category, near, radius_km: radius }: Alert): Query {
  return { kind: kind === 'offer' ? '' : kind, q, category: category ?? '', near, radius_km: radius ?? '' };
}

function MyAlerts(): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const { data: alerts, error, reload } = useAnswer(fetchAlerts, null);
  // The next row takes the place of a deleted one, and a second tap was not meant for it.
  const justMoved = useJustMoved(alerts?.map(({ id }) => id).join());
  const change = useAction(
    async (write: () => Promise<unknown>) => {
      await write().finally(reload);
      title.current?.focus({ preventScroll: true });
    },
    ({ status, message }) => status !== 404 && notify({ type: 'error', message }),
  );

  function nameOf({ kind, q, category, near, radius_km: km }: Alert): string {
    const parts = [
      kind === 'wanted' && formatMessage({ id: 'browse.kind.wanted' }),
      q,
      category && formatMessage({ id: `category.${category}` }),
      km && formatMessage({ id: 'alerts.within' }, { km, near }),
    ];
    return parts.filter(Boolean).join(' · ') || formatMessage({ id: 'alerts.everything' });
  }

  return (
    <Stack as="section" $gap={5} aria-labelledby={titleId}>
      <h2 id={titleId} ref={title} tabIndex={-1}>
        {formatMessage({ id: 'alerts.title' })}
      </h2>
      <Panel>
        <Stack>
          <CardText>
            {formatMessage({ id: alerts?.length === 0 ? 'alerts.none' : 'alerts.text' }, { max: MAX_ALERTS })}
          </CardText>
          {error && <ErrorState message={error.message} onRetry={reload} />}
          {!alerts && !error && <Skeleton />}
          {alerts?.[0] && (
            <Rows>
              {alerts.map((alert) => (
                <li key={alert.id}>
                  <Link to={withQuery(ANNOUNCEMENTS_PATH, queryOf(alert))}>{nameOf(alert)}</Link>
                  {alert.paused && <Badge tone="neutral">{formatMessage({ id: 'alerts.paused' })}</Badge>}
                  {alert.paused && (
                    <Button
                      variant="outline"
                      color="green"
                      aria-label={formatMessage({ id: 'alerts.resume.label' }, { name: nameOf(alert) })}
                      onClick={() => change.run(() => api.post('/user/alerts', queryOf(alert)))}
                    >
                      {formatMessage({ id: 'alerts.resume' })}
                    </Button>
                  )}
                  <IconButton
                    label={formatMessage({ id: 'alerts.delete' }, { name: nameOf(alert) })}
                    icon={<Trash2 />}
                    color="red"
                    paused={justMoved}
                    onClick={() => change.run(() => api.delete(`/user/alerts/${alert.id}`))}
                  />
                </li>
              ))}
            </Rows>
          )}
        </Stack>
      </Panel>
    </Stack>
  );
}

export default withMessages(MyAlerts, { fr, en });

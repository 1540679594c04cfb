import type { Announce, Suitor } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify, type Api } from '@bouture/shared/runtime';
import { Button, SelectField, Stack, withMessages } from '@bouture/shared/ui';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAnswer } from '../use-answer';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

const fetchSuitors = (api: Api, id: number, signal: AbortSignal): Promise<Suitor[]> =>
  api.get(`/announces/${id}/suitors`, { signal });

/** For a post that is marked given. Choosing sends nothing by itself, since the others are then told. */
function Adopter({ post }: { post: Announce }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { data: suitors = [], reload } = useAnswer(fetchSuitors, post.id);
  const named = String(suitors.findLast(({ adopted }) => adopted)?.id ?? '');
  const [chosen, setChosen] = useState<string>();
  const save = useAction(
    async () => {
      await api
        .post(`/announces/${post.id}/availability`, { availability: 'given', adopter_id: chosen })
        .finally(reload);
      notify({ type: 'success', message: formatMessage({ id: 'adopter.done' }) });
    },
    ({ message }) => notify({ type: 'error', message }),
  );

  if (suitors.length === 0) return null;
  const isNew = chosen !== undefined && !suitors.some(({ id, adopted }) => adopted && String(id) === chosen);
  return (
    <Stack $gap={2}>
      <SelectField
        label={formatMessage({ id: `adopter.${post.kind}` })}
        hint={formatMessage({ id: 'adopter.hint' })}
        value={chosen ?? named}
        onChange={({ target }) => setChosen(target.value)}
      >
        <option value="" disabled>
          {formatMessage({ id: 'adopter.choose' })}
        </option>
        {suitors.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {chosen !== undefined && (
        <Button color="green" loading={save.pending} paused={!isNew} onClick={() => save.run()}>
          {formatMessage({ id: isNew ? 'ui.confirm' : 'adopter.saved' })}
        </Button>
      )}
    </Stack>
  );
}

export const NameAdopter = withMessages(Adopter, { fr, en });

import { AVAILABILITIES, type Announce, type Availability } from '@bouture/shared/contract';
import { ApiError, useApi, useNotify } from '@bouture/shared/runtime';
import { SelectField, withMessages } from '@bouture/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { setAvailability } from '../requests';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

function Select({ post, onChanged }: { post: Announce; onChanged: (post: Announce) => void }): ReactNode {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const [unsaved, setUnsaved] = useState<{ availability: Availability }>();
  const isWanted = post.kind === 'wanted';
  const lastSave = useRef(Promise.resolve());

  async function save(availability: Availability): Promise<void> {
    try {
      onChanged(await setAvailability(api, post.id, availability));
      notify({
        type: 'success',
        message: formatMessage({
          id: isWanted ? 'availability.wanted.done' : `availability.${availability}.done`,
        }),
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      notify({
        type: 'error',
        message: formatMessage({ id: 'availability.failed' }),
        description: error.message,
      });
    }
  }

  // The arrow keys choose each value that they pass, so saves take turns and the last one stands.
  function choose(availability: Availability): void {
    const choice = { availability };
    setUnsaved(choice);
    lastSave.current = lastSave.current.then(async () => {
      await save(availability);
      setUnsaved((latest) => (latest === choice ? undefined : latest));
    });
  }

  return (
    <SelectField
      label={formatMessage({ id: 'availability.label' }, { title: post.title })}
      hideLabel
      value={(unsaved ?? post).availability}
      onChange={({ target }) => choose(target.value as Availability)}
    >
      {AVAILABILITIES.filter((one) => !isWanted || one !== 'reserved' || one === post.availability).map(
        (availability) => (
          <option key={availability} value={availability}>
            {formatMessage(
              { id: isWanted ? 'availability.wanted' : `availability.${availability}` },
              { availability },
            )}
          </option>
        ),
      )}
    </SelectField>
  );
}

export const AvailabilitySelect = withMessages(Select, { fr, en });

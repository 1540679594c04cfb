import { MAX_LENGTH } from '@bouture/shared/contract';
import { CardText, TextField } from '@bouture/shared/ui';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { capitalized } from '../plants/plant-name';
import { fetchPlantNames } from '../requests';
import { Suggestions } from '../suggestions';
import { useLookup } from '../use-lookup';

export function PlantPicker({ onPick }: { onPick: (latin: string) => void }): ReactNode {
  const { formatMessage } = useIntl();
  const [text, setText] = useState('');
  const q = text.trim();
  const { answer: names, isCurrent } = useLookup(fetchPlantNames, q.length > 1 ? { q } : undefined);

  return (
    <>
      <TextField
        label={formatMessage({ id: 'match.search' })}
        autoFocus
        autoComplete="off"
        maxLength={MAX_LENGTH.title}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // It would send the post.
          event.preventDefault();
          if (isCurrent && names?.[0]) onPick(names[0].latin);
        }}
      />
      {names?.length === 0 && <CardText>{formatMessage({ id: 'match.search.none' })}</CardText>}
      {names?.[0] && (
        <Suggestions
          label={formatMessage({ id: 'match.suggestions' })}
          items={names}
          onPick={({ latin }) => onPick(latin)}
        >
          {({ name, latin }) => (capitalized(name) === latin ? latin : `${capitalized(name)} (${latin})`)}
        </Suggestions>
      )}
    </>
  );
}

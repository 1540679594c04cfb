import { isBlank, PLANT_CHOICE, POST_FIELDS } from '@bouture/shared/contract';
import { TextField, type DraftForm } from '@bouture/shared/ui';
import { useRef, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { capitalized } from '../plants/plant-name';
import { fetchPlantMatch } from '../requests';
import { Suggestions } from '../suggestions';
import { useLookup } from '../use-lookup';
import { PlantMatch } from './plant-match';
import type { PostValues } from './post-values';

/* The hint keeps the room of one line of suggestions. */
const Help = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  min-height: 3.25rem;
  padding-block: var(--space-2);
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
`;

/** The title, with the plant that follows from it. */
export function TitleField({ form }: { form: DraftForm<PostValues> }): ReactNode {
  const { formatMessage } = useIntl();
  const input = useRef<HTMLInputElement>(null);
  const { title } = form.values;
  // A draft may be older than this field.
  const choice = (form.values as Partial<PostValues>).plant_choice ?? PLANT_CHOICE.auto;
  const hasNothingToMatch = isBlank(title) && choice === PLANT_CHOICE.auto;
  const { answer: match, isCurrent } = useLookup(
    fetchPlantMatch,
    hasNothingToMatch ? undefined : { title, plant_choice: choice },
  );

  return (
    <div>
      <TextField
        {...form.field('title')}
        ref={input}
        label={formatMessage({ id: 'field.title' })}
        maxLength={POST_FIELDS.title.maxLength}
        autoComplete="off"
      />
      <Help>
        {match?.completions[0] && form.draft?.changes.title ? (
          <Suggestions
            label={formatMessage({ id: 'match.suggestions' })}
            items={match.completions}
            onPick={(completion) => {
              // An earlier answer would take back what was typed since, unless it goes on from there.
              if (isCurrent || completion.title.length >= title.length)
                form.change({ title: completion.title });
              input.current?.focus();
            }}
          >
            {({ name }) => capitalized(name)}
          </Suggestions>
        ) : (
          formatMessage({ id: 'field.title.hint' })
        )}
      </Help>
      <PlantMatch match={match} choice={choice} onChoose={(next) => form.change({ plant_choice: next })} />
    </div>
  );
}

import { MAX_LENGTH, type TownName } from '@bouture/shared/contract';
import { media, SelectField, TextField } from '@bouture/shared/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { FRENCH_POSTAL_CODE } from '../postal-code';
import { fetchTowns } from '../requests';
import { Suggestions } from '../suggestions';
import { useLookup } from '../use-lookup';
import { LocateButton } from './locate-button';
import { RADII, type BrowseFilters } from './use-filters';

const BEGINNING_OF_A_NAME = /^\D{2,}$/;
const NAMES = new Intl.Collator('fr', { sensitivity: 'base', ignorePunctuation: true });

const Pair = styled.div`
  && {
    flex-basis: 23rem;
  }
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(8.25rem, 2fr);
  gap: var(--space-3);
`;

const Where = styled.div`
  position: relative;
  display: grid;
  align-items: center;

  input {
    padding-right: 2.75rem;
    text-overflow: ellipsis;
  }
  > button {
    position: absolute;
    right: var(--space-1);
  }
`;

const Towns = styled.div`
  && {
    flex-basis: 100%;
  }
  min-width: 0;

  @media ${media.tablet} {
    order: 1;
  }
`;

const textOf = ({ city, postal_code: code }: TownName): string => `${city} ${code}`;

interface Props {
  filters: BrowseFilters;
  /** The id of the message that says what is wrong with the place. */
  problemId: string | undefined;
}

export function NearFilter({ filters: { values, set, setNear }, problemId }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(values.near);
  const [isTyped, setIsTyped] = useState(false);
  const [followed, setFollowed] = useState(values.near);
  const [sent, setSent] = useState<string>();
  if (followed !== values.near) {
    setFollowed(values.near);
    setSent(undefined);
    // The URL may catch up with a place after the visitor has typed further.
    if (values.near !== sent) {
      setText(values.near);
      setIsTyped(false);
    }
  }

  function search(typed: string): void {
    const near = typed.trim();
    if (near === (sent ?? values.near)) return;
    setSent(near);
    setNear(near);
  }

  function pick(town: TownName): void {
    setText(textOf(town));
    search(textOf(town));
  }

  const q = text.trim();
  const towns = useLookup(fetchTowns, isTyped && BEGINNING_OF_A_NAME.test(q) ? { q } : undefined);
  const [first] = towns.answer ?? [];
  const wholeName = towns.isCurrent && first && NAMES.compare(first.city, q) === 0 ? q : undefined;
  const searchWholeName = useEffectEvent(search);
  useEffect(() => {
    if (wholeName) searchWholeName(wholeName);
  }, [wholeName]);

  return (
    <>
      <Pair>
        <Where>
          <TextField
            ref={input}
            label={formatMessage({ id: 'browse.near' })}
            hideLabel
            placeholder={formatMessage({ id: 'browse.near.placeholder' })}
            enterKeyHint="search"
            autoComplete="postal-code"
            maxLength={MAX_LENGTH.near}
            aria-describedby={problemId}
            value={text}
            onChange={({ target: { value } }) => {
              setText(value);
              setIsTyped(true);
              if (value === '' || FRENCH_POSTAL_CODE.test(value)) search(value);
            }}
            onKeyDown={({ key }) => {
              if (key === 'Enter') search(text);
            }}
          />
          <LocateButton onFound={pick} />
        </Where>
        <SelectField
          label={formatMessage({ id: 'browse.radius' })}
          hideLabel
          disabled={!values.near}
          value={values.radius_km}
          onChange={({ target }) => set({ radius_km: target.value })}
        >
          {RADII.map((km) => (
            <option key={km} value={km}>
              {formatMessage({ id: km ? 'browse.radius.km' : 'browse.radius.any' }, { km })}
            </option>
          ))}
        </SelectField>
      </Pair>
      {first && (
        <Towns>
          <Suggestions
            label={formatMessage({ id: 'browse.near.towns' })}
            items={towns.answer ?? []}
            onPick={(town) => {
              pick(town);
              input.current?.focus();
            }}
          >
            {textOf}
          </Suggestions>
        </Towns>
      )}
    </>
  );
}

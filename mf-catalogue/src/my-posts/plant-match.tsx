import { PLANT_CHOICE, type PlantMatch as Match } from '@bouture/shared/contract';
import { Button, Cluster, Stack } from '@bouture/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { PlantName } from '../plants/plant-name';
import { PlantWarnings } from '../plants/plant-warnings';
import { PlantPicker } from './plant-picker';

const Line = styled(Cluster)`
  gap: 0 var(--space-3);
  font-size: var(--text-sm);
`;

interface Props {
  /** Undefined until the server has said. */
  match: Match | undefined;
  choice: string;
  onChoose: (choice: string) => void;
}

/** The plant that the post will have, the means to say otherwise, and what its owner should know of it. */
export function PlantMatch({ match, choice, onChoose }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const [isPicking, setIsPicking] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const plant = choice === PLANT_CHOICE.none ? null : match?.plant;

  function choose(next: string): void {
    onChoose(next);
    setIsPicking(false);
    toggle.current?.focus();
  }

  return (
    <Stack $gap={2}>
      <Line>
        <p aria-live="polite">
          {plant
            ? formatMessage({ id: 'match.plant' }, { plant: <PlantName key="plant" of={plant} /> })
            : formatMessage({ id: 'match.none' })}
        </p>
        <Button
          ref={toggle}
          variant="text"
          color="green"
          size="sm"
          aria-expanded={isPicking}
          onClick={() => setIsPicking(!isPicking)}
        >
          {formatMessage({ id: plant ? 'match.change' : 'match.choose' })}
        </Button>
        {plant && (
          <Button variant="text" color="green" size="sm" onClick={() => choose(PLANT_CHOICE.none)}>
            {formatMessage({ id: 'match.clear' })}
          </Button>
        )}
        {choice !== PLANT_CHOICE.auto && (
          <Button variant="text" color="green" size="sm" onClick={() => choose(PLANT_CHOICE.auto)}>
            {formatMessage({ id: 'match.auto' })}
          </Button>
        )}
      </Line>
      {isPicking && <PlantPicker onPick={choose} />}
      <Stack $gap={2} aria-live="polite">
        {match && <PlantWarnings of={match} reader="owner" />}
      </Stack>
    </Stack>
  );
}

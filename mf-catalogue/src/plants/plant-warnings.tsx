import type { Plant } from '@bouture/shared/contract';
import { Notice, withMessages } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { PlantName } from './plant-name';

/** Of the lists behind the API's table of plants: see api/assets/plants.md. */
const LIST_DATES = { toxic: '2025-03-15', banned: '2025-08-15' };

const aspca = (text: ReactNode): ReactNode => (
  <a
    href="https://www.aspca.org/pet-care/animal-poison-control/toxic-and-non-toxic-plants"
    target="_blank"
    rel="noreferrer"
  >
    {text}
  </a>
);

interface Props {
  of: { plant: Plant | null; banned_plant?: Plant | undefined };
  /** Who is told that the post waits for a moderator, if anyone is. */
  reader?: 'owner' | 'moderator';
}

/** It never calls a plant safe: the lists are not complete. */
function Warnings({ of: { plant, banned_plant: named }, reader }: Props): ReactNode {
  const { formatMessage, formatDate } = useIntl();
  const month = (date: string): string => formatDate(date, { month: 'long', year: 'numeric' });
  const banned = plant?.banned ? plant : named;
  const pets = plant?.toxic_to.join('_');
  return (
    <>
      {banned && (
        <Notice tone="error" role="note" title={formatMessage({ id: 'plant.banned' })}>
          <p>
            {formatMessage(
              { id: 'plant.banned.text' },
              { plant: <PlantName key="plant" of={banned} />, date: month(LIST_DATES.banned) },
            )}
          </p>
          {reader && <p>{formatMessage({ id: `plant.banned.${reader}` })}</p>}
        </Notice>
      )}
      {pets && reader !== 'moderator' && (
        <Notice tone="warning" role="note" title={formatMessage({ id: 'plant.toxic' }, { pets })}>
          {formatMessage({ id: 'plant.toxic.text' }, { link: aspca, date: month(LIST_DATES.toxic) })}
        </Notice>
      )}
    </>
  );
}

export const PlantWarnings = withMessages(Warnings, { fr, en });

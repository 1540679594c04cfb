import { useSearchFilters } from '@bouture/shared/data';
import { EmptyState, Page, PagedGrid, SearchBox, Toolbar } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PlantCard } from './plant-card';
import { usePlants } from './requests';

export default function PlantsPage(): ReactNode {
  const { formatMessage } = useIntl();
  const { values, query, set } = useSearchFilters({ q: 'text' });
  const plants = usePlants(query);

  return (
    <Page title={formatMessage({ id: 'plants.title' })} lead={formatMessage({ id: 'plants.lead' })}>
      <Toolbar>
        <SearchBox
          value={values.q}
          onChange={(q) => set({ q })}
          label={formatMessage({ id: 'plants.search' })}
        />
      </Toolbar>
      <PagedGrid list={plants} empty={<EmptyState title={formatMessage({ id: 'plants.none' })} />}>
        {(plant) => <PlantCard plant={plant} />}
      </PagedGrid>
    </Page>
  );
}

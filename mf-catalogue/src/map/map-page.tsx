import { ANNOUNCEMENTS_PATH, type MapSettings, type MapTown } from '@bouture/shared/contract';
import { withQuery, type Query } from '@bouture/shared/data';
import { useNavigate } from '@bouture/shared/router';
import type { Api } from '@bouture/shared/runtime';
import { ErrorState, Notice, Stack, withMessages } from '@bouture/shared/ui';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { BrowsePage, Credit } from '../browse/browse-page';
import { useFilters } from '../browse/use-filters';
import { useAnswer } from '../use-answer';
import type { drawMap, DrawnMap } from './draw-map';
import { MapFrame } from './map-frame';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

/** The smallest radius that the list offers. */
const AROUND_A_TOWN_KM = '5';

const fetchTowns = (api: Api, query: Query, signal: AbortSignal): Promise<MapTown[]> =>
  api.get(withQuery('/announces/map', query), { signal });

/** Leaflet and the outline weigh too much to be fetched by a pointer that only passes over the link. */
async function fetchDrawing(
  api: Api,
  _nothing: null,
  signal: AbortSignal,
): Promise<MapSettings & { drawMap: typeof drawMap }> {
  const [settings, code] = await Promise.all([api.get('/map', { signal }), import('./draw-map')]);
  return { ...settings, drawMap: code.drawMap };
}

function MapPage(): ReactNode {
  const intl = useIntl();
  const { formatMessage } = intl;
  const navigate = useNavigate();
  const filters = useFilters();
  const { data: towns, loading, error, reload } = useAnswer(fetchTowns, { ...filters.query, sort: '' });
  const { data: settings, error: settingsError, reload: reloadSettings } = useAnswer(fetchDrawing, null);
  const failure = error ?? settingsError;

  const frame = useRef<HTMLDivElement>(null);
  const drawn = useRef<DrawnMap>(undefined);
  const openTown = useEffectEvent(({ city, postal_code: code }: MapTown) => {
    const around = { near: `${city} ${code}`, radius_km: AROUND_A_TOWN_KM, sort: 'nearest' };
    void navigate(withQuery(ANNOUNCEMENTS_PATH, { ...filters.query, ...around }));
  });
  const showTowns = useEffectEvent(() => drawn.current?.show(towns ?? [], filters.values.radius_km !== ''));
  const problem = error?.errors.near;
  const isShown = !problem;
  useEffect(() => {
    if (!settings || !frame.current) return;
    const map = settings.drawMap(frame.current, {
      tiles: settings.tiles,
      onOpen: (town) => openTown(town),
      words: {
        zoomIn: intl.formatMessage({ id: 'map.zoomIn' }),
        zoomOut: intl.formatMessage({ id: 'map.zoomOut' }),
        count: (count) => intl.formatNumber(count, { notation: 'compact', maximumFractionDigits: 0 }),
        cluster: ({ main, count, towns: { length } }) =>
          intl.formatMessage({ id: 'map.cluster' }, { count, city: main.city, others: length - 1 }),
      },
    });
    drawn.current = map;
    showTowns();
    return () => {
      drawn.current = undefined;
      map.remove();
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- its words change with the language alone
  }, [settings, isShown, intl.locale]);
  useEffect(() => showTowns(), [towns]);

  const total = towns?.reduce((sum, { count }) => sum + count, 0);
  const corrected = towns?.[0]?.corrected_q;
  return (
    <BrowsePage filters={filters} view="map" isPlaceUnknown={Boolean(problem)}>
      <Stack $gap={3}>
        {failure && <ErrorState message={failure.message} onRetry={error ? reload : reloadSettings} />}
        <p role="status">
          {loading || error
            ? formatMessage({ id: error ? 'map.label' : 'ui.loading' })
            : formatMessage({ id: 'map.total' }, { total })}
        </p>
        <MapFrame ref={frame} role="region" aria-label={formatMessage({ id: 'map.label' })} />
        {corrected && <Notice>{formatMessage({ id: 'ui.corrected' }, { q: corrected })}</Notice>}
      </Stack>
      <Credit>{settings?.tiles?.credit ?? formatMessage({ id: 'map.credit' })}</Credit>
    </BrowsePage>
  );
}

export default withMessages(MapPage, { fr, en });

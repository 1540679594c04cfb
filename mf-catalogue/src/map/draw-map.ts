import type { MapSettings, MapTown } from '@bouture/shared/contract';
import {
  control,
  divIcon,
  latLngBounds,
  layerGroup,
  map as createMap,
  marker,
  polygon,
  tileLayer,
  type LatLngTuple,
  type Marker,
} from 'leaflet';
import { clustersOf, type Cluster } from './clusters';
import france from './france.json' with { type: 'json' };

const MAINLAND = latLngBounds([41.3, -5.2], [51.1, 9.6]);
/** Any closer, and a town's centre would pass for someone's address. */
const CLOSEST = 11;
const MARKER_SIZE = 42;

const positionOf = ({ latitude, longitude }: MapTown): LatLngTuple => [latitude, longitude];

export interface MapOptions {
  tiles: MapSettings['tiles'];
  words: {
    zoomIn: string;
    zoomOut: string;
    count: (count: number) => string;
    cluster: (cluster: Cluster) => string;
  };
  onOpen: (town: MapTown) => void;
}

export interface DrawnMap {
  /** Shows mainland France, or else just these towns. */
  show: (towns: MapTown[], isAroundThem: boolean) => void;
  remove: () => void;
}

export function drawMap(frame: HTMLElement, { tiles, words, onOpen }: MapOptions): DrawnMap {
  const still = { zoomAnimation: false, fadeAnimation: false, markerZoomAnimation: false };
  const map = createMap(frame, {
    ...still,
    minZoom: 2,
    maxZoom: CLOSEST,
    zoomSnap: 0.25,
    attributionControl: false,
    zoomControl: false,
  });
  map.fitBounds(MAINLAND);
  control.zoom({ zoomInTitle: words.zoomIn, zoomOutTitle: words.zoomOut }).addTo(map);
  const rings = (france as LatLngTuple[][]).map((ring) => [ring]);
  (tiles
    ? tileLayer(tiles.url)
    : polygon(rings, { className: 'land', weight: 1, fillOpacity: 1, interactive: false })
  ).addTo(map);
  const markers = layerGroup().addTo(map);
  let shown: MapTown[] = [];
  let drawn = new Map<Cluster, Marker>();
  let clusters: Cluster[] = [];

  function fit(towns: MapTown[]): void {
    map.fitBounds(latLngBounds(towns.map(positionOf)), {
      padding: [MARKER_SIZE, MARKER_SIZE],
      animate: false,
    });
  }

  function open({ main, towns }: Cluster): void {
    if (towns.length === 1 || map.getZoom() === CLOSEST) onOpen(main);
    else {
      fit(towns);
      frame.focus();
    }
  }

  function markerOf(cluster: Cluster): Marker {
    const html = document.createElement('span');
    html.style.display = 'contents';
    html.append(
      words.count(cluster.count),
      Object.assign(document.createElement('small'), { textContent: cluster.main.city }),
    );
    const icon = divIcon({ html, className: 'cluster', iconSize: [MARKER_SIZE, MARKER_SIZE] });
    const added = marker(positionOf(cluster.main), { icon }).addTo(markers);
    added.getElement()?.setAttribute('aria-label', words.cluster(cluster));
    return added
      .on('click', () => open(cluster))
      .on('keydown', ({ originalEvent }) => {
        if (![' ', 'Enter'].includes(originalEvent.key)) return;
        originalEvent.preventDefault();
        open(cluster);
      });
  }

  /** Only those in view, and one that stays keeps its element, which may have the focus. */
  function drawMarkers(): void {
    const view = map.getBounds();
    const inView = clusters.filter(({ main }) => view.contains(positionOf(main)));
    const next = new Map(inView.map((cluster) => [cluster, drawn.get(cluster) ?? markerOf(cluster)]));
    for (const [cluster, old] of drawn) if (!next.has(cluster)) markers.removeLayer(old);
    drawn = next;
  }

  function regroup(): void {
    clusters = clustersOf(shown, (town) => map.project(positionOf(town)));
    drawMarkers();
  }

  map.on('zoomend', regroup).on('moveend', drawMarkers);
  return {
    show(towns, isAroundThem) {
      shown = towns;
      const isAllOverseas = !towns.some((town) => MAINLAND.contains(positionOf(town)));
      if (towns.length > 0 && (isAroundThem || isAllOverseas)) fit(towns);
      else map.fitBounds(MAINLAND, { animate: false });
      regroup();
    },
    remove: () => void map.remove(),
  };
}

// Writes mf-catalogue/src/map/france.json: the rings of France's coasts and borders, overseas included, as latitudes and longitudes.
// They are Natural Earth's (public domain), through the world-atlas package. Run it with `npx tsx`.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { MultiPolygon } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';

const TERRITORIES = ['France', 'New Caledonia', 'St. Pierre and Miquelon', 'St-Martin', 'St-Barthélemy'];

const atlas = createRequire(import.meta.url).resolve('world-atlas/countries-10m.json');
const world = JSON.parse(readFileSync(atlas, 'utf8')) as Topology<{
  countries: GeometryCollection<{ name: string }>;
}>;

/** To about a kilometre, like the towns' own positions. */
const rounded = (degrees = 0): number => Math.round(degrees * 100) / 100;

const rings = feature(world, world.objects.countries)
  .features.filter(({ properties }) => TERRITORIES.includes(properties.name))
  .flatMap(({ geometry }) =>
    geometry.type === 'Polygon' ? [geometry.coordinates] : (geometry as MultiPolygon).coordinates,
  )
  .map(([outer = []]) => outer.map(([east, north]) => [rounded(north), rounded(east)]));

writeFileSync(
  new URL('../../mf-catalogue/src/map/france.json', import.meta.url),
  `${JSON.stringify(rings)}\n`,
);

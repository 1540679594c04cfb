import { onFirstUse } from '../../system/on-first-use';
import { allTowns, type Point, type Town } from './towns';

export const EARTH_DIAMETER_KM = 12_742;
const { asin, floor, min, sqrt } = Math;

/** As the crow flies. */
export function distanceKm(a: Point, b: Point): number {
  const chord = sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
  return EARTH_DIAMETER_KM * asin(min(1, chord / 2));
}

/** A slice of the globe along its axis, some 20 km wide in France. */
const bandOf = (z: number): number => floor(z * 500);

function sortIntoBands(): Map<number, Town[]> {
  const byBand = new Map<number, Town[]>();
  for (const town of allTowns()) {
    if (!byBand.get(bandOf(town.z))?.push(town)) byBand.set(bandOf(town.z), [town]);
  }
  return byBand;
}

const bands = onFirstUse(sortIntoBands);

/** In no order. */
export function townsWithin(origin: Point, radiusKm: number): Town[] {
  // No gap along one axis exceeds the distance, which rules out most bands.
  const reach = (2 * radiusKm) / EARTH_DIAMETER_KM;
  const towns: Town[] = [];
  for (let band = bandOf(origin.z - reach); band <= bandOf(origin.z + reach); band++) {
    for (const town of bands().get(band) ?? []) if (distanceKm(origin, town) <= radiusKm) towns.push(town);
  }
  return towns;
}

export function nearestTown(point: Point, radiusKm: number): Town | undefined {
  return townsWithin(point, radiusKm)
    .filter(({ postalCodes }) => postalCodes.length > 0)
    .sort((a, b) => distanceKm(point, a) - distanceKm(point, b))[0];
}

/** A way through the towns within a radius: by distance, then by code, starting with `first`. */
export interface Walk {
  origin: Town;
  radiusKm: number;
  first: Town | undefined;
}

/** Those of these towns that the walk meets, in its order. */
export function alongWalk({ origin, radiusKm, first }: Walk, towns: Town[]): Town[] {
  const start = first ? distanceKm(origin, first) : 0;
  return towns
    .map((town) => ({ town, km: distanceKm(origin, town) }))
    .filter(
      ({ town, km }) => km <= radiusKm && (km === start ? town.code >= (first?.code ?? '') : km > start),
    )
    .sort((a, b) => a.km - b.km || (a.town.code < b.town.code ? -1 : 1))
    .map(({ town }) => town);
}

/** At most so many of its first towns. From an island, the ring that reaches the next ones would hold all of France. */
export function firstTownsOf(walk: Walk, count: number): Town[] {
  const { origin, first } = walk;
  const start = first ? distanceKm(origin, first) : 0;
  const distances = Float64Array.from(allTowns().map((town) => distanceKm(origin, town)));
  const ahead = distances.filter((km) => km >= start).sort();
  const end = ahead[count - 1] ?? Infinity;
  return alongWalk(
    walk,
    allTowns().filter((_town, index) => (distances[index] ?? 0) >= start && (distances[index] ?? 0) <= end),
  ).slice(0, count);
}

/** All its towns, in ever wider rings, so a search that is soon satisfied sorts only a few. */
export function* ringsOf(walk: Walk): Generator<Town[]> {
  const { origin, radiusKm, first } = walk;
  const start = first ? distanceKm(origin, first) : 0;
  const end = min(radiusKm, (EARTH_DIAMETER_KM * Math.PI) / 2);
  for (let inner = -1, width = 8; inner < end; inner = start + width, width *= 3) {
    const disc = townsWithin(origin, min(start + width, end));
    const ring = alongWalk(
      walk,
      disc.filter((town) => distanceKm(origin, town) > inner),
    );
    if (ring.length > 0) yield ring;
  }
}

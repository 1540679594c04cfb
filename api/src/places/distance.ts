import { allTowns, type Town } from './towns';

const EARTH_DIAMETER_KM = 12_742;
const { abs, asin, min, sqrt } = Math;

/** As the crow flies. */
export function distanceKm(a: Town, b: Town): number {
  const chord = sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
  return EARTH_DIAMETER_KM * asin(min(1, chord / 2));
}

export function townsWithin(origin: Town, radiusKm: number): Town[] {
  // No gap along one axis exceeds the distance, which rules out most towns at a glance.
  const reach = (2 * radiusKm) / EARTH_DIAMETER_KM;
  return allTowns().filter((town) => abs(town.z - origin.z) <= reach && distanceKm(origin, town) <= radiusKm);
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

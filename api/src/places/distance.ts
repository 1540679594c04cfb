import { allTowns, type Town } from './towns';

const EARTH_DIAMETER_KM = 12_742;
const { asin, min, sqrt } = Math;

/** As the crow flies. */
export function distanceKm(a: Town, b: Town): number {
  const chord = sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
  return EARTH_DIAMETER_KM * asin(min(1, chord / 2));
}

export function townsWithin(origin: Town, radiusKm: number): Town[] {
  return allTowns().filter((town) => distanceKm(origin, town) <= radiusKm);
}

/**
 * The towns within the radius, from `first` outwards, by distance and then by code. They come in ever
 * wider rings, so a search that is soon satisfied sorts only a few.
 */
export function* ringsAround(origin: Town, radiusKm: number, first?: Town): Generator<Town[]> {
  const start = first ? distanceKm(origin, first) : 0;
  let rest = allTowns()
    .map((town) => ({ town, km: distanceKm(origin, town) }))
    .filter(
      ({ town, km }) => km <= radiusKm && (km === start ? town.code >= (first?.code ?? '') : km > start),
    );
  for (let width = 4; rest.length > 0; width *= 4) {
    const edge = start + width;
    const ring = rest.filter(({ km }) => km <= edge);
    ring.sort((a, b) => a.km - b.km || (a.town.code < b.town.code ? -1 : 1));
    if (ring.length > 0) yield ring.map(({ town }) => town);
    rest = rest.filter(({ km }) => km > edge);
  }
}

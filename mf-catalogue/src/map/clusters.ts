import type { MapTown } from '@bouture/shared/contract';

export interface Cluster {
  /** Where it is drawn: the town with the most posts. */
  main: MapTown;
  towns: MapTown[];
  count: number;
}

/** In pixels. No two markers are closer, so each can be tapped. */
const SPACING = 62;

/** Each town joins a larger one that is too close on the screen. */
export function clustersOf(
  towns: MapTown[],
  pixelOf: (town: MapTown) => { x: number; y: number },
): Cluster[] {
  const bySquare = new Map<string, (Cluster & { x: number; y: number })[]>();
  const steps = [-1, 0, 1];
  for (const town of towns.toSorted((a, b) => b.count - a.count)) {
    const { x, y } = pixelOf(town);
    const square = (east = 0, south = 0): string =>
      `${Math.floor(x / SPACING) + east} ${Math.floor(y / SPACING) + south}`;
    const near = steps
      .flatMap((east) => steps.flatMap((south) => bySquare.get(square(east, south)) ?? []))
      .find((cluster) => Math.hypot(cluster.x - x, cluster.y - y) < SPACING);
    if (near) {
      near.towns.push(town);
      near.count += town.count;
    } else {
      bySquare.set(square(), [
        ...(bySquare.get(square()) ?? []),
        { main: town, towns: [town], count: town.count, x, y },
      ]);
    }
  }
  return [...bySquare.values()].flat();
}

import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Frame } from '@bouture/shared/registry';
import { decodedMappings, traceSegment, TraceMap } from '@jridgewell/trace-mapping';
import { mapFileOf } from './artifact';
import type { ReleaseStore } from './store';

const NOT_THE_TEAMS = /^(\.\.|node_modules)\//;
/** A map is a team's upload, and its names are printed in the operator's terminal. */
const PRINTABLE = /^\P{Cc}{1,300}$/u;

async function readMap(file: string): Promise<TraceMap> {
  const map = new TraceMap(await readFile(file, 'utf8'));
  // Decoding is otherwise put off until the first look-up, where damage would throw.
  decodedMappings(map);
  return map;
}

function sourcePlace(map: TraceMap, [, line, column]: Frame): string | undefined {
  if (line < 1) return undefined;
  const [, index = -1, sourceLine = 0] = traceSegment(map, line - 1, column - 1) ?? [];
  const source = map.sources[index];
  return source && PRINTABLE.test(source) ? `${source}:${sourceLine + 1}` : undefined;
}

/**
 * Gives the function that says where an error of a release was thrown: at its first frame in the team's own sources,
 * or else at the first that any source accounts for, or else in the built script. It reads each map once.
 */
export function placeFinder(
  store: ReleaseStore,
  app: string,
  version: string,
): (frames: Frame[]) => Promise<string | null> {
  const maps = new Map<string, Promise<TraceMap>>();

  function find(frame: Frame): Promise<string | undefined> {
    const file = mapFileOf(basename(frame[0]));
    const map = maps.get(file) ?? readMap(join(store.mapsOf(app, version), file));
    maps.set(file, map);
    // A map that is missing or damaged accounts for nothing.
    return map.then((read) => sourcePlace(read, frame)).catch(() => undefined);
  }

  return async (frames) => {
    const places = (await Promise.all(frames.map(find))).filter((place) => place !== undefined);
    return places.find((place) => !NOT_THE_TEAMS.test(place)) ?? places[0] ?? frames[0]?.join(':') ?? null;
  };
}

// A source map as a release carries it: which file and line each part of a script comes from, and nothing else.
import {
  decodedMappings,
  encodedMappings,
  FlattenMap,
  presortedDecodedMap,
  type SourceMapSegment,
} from '@jridgewell/trace-mapping';

/** A line and a column of a script. Both start at 0. */
export type Position = [line: number, column: number];

/** A source's path from its project, whatever the bundler wrote. Undefined for code that the bundler made up. */
export function sourceName(written: string): string | undefined {
  if (/\bdata:\w+\//.test(written)) return undefined;
  const path = written
    .replaceAll('\\', '/')
    .replace(/\?.*/, '')
    .replace(/.*[!|]/, '');
  if (!/\.[a-z]\w*$/i.test(path)) return undefined;
  if (path.includes('node_modules/')) return path.slice(path.lastIndexOf('node_modules/'));

  const inProject = /^\w+:\/\/(?:@[^/]+\/)?[^/]*\/(?:\.\/)?(.*)/.exec(path.replace(/^file:\/\//, ''))?.[1];
  // A path from the map's own folder climbs out of the build first.
  const name = inProject ?? path.replace(/^file:\/\/|^(\.\.?\/)+/, '');
  if (name.startsWith('webpack/')) return undefined;
  // The project's place on the machine that built it is not known here.
  return /^(\w:)?\//.test(name) ? name.replace(/.*\/(?=src\/)|.*\//, '') : name;
}

/** Throws if `json` is no source map. `move` follows the edits that the script has had since, and keeps their order. */
export function slimMap(json: string, move = (position: Position): Position => position): string {
  const map = new FlattenMap(json);
  const names = map.sources.map((source) => sourceName(source ?? ''));
  const sources = [...new Set(names)].filter((name) => name !== undefined);
  const indexes = names.map((name) => (name === undefined ? -1 : sources.indexOf(name)));

  const lines: SourceMapSegment[][] = [];
  for (const [builtLine, segments] of decodedMappings(map).entries()) {
    let last: string | undefined;
    for (const [builtColumn, source = -1, sourceLine = 0, sourceColumn = 0] of segments) {
      const index = indexes[source] ?? -1;
      // One segment for each run of a source line makes the map several times smaller.
      const run = index < 0 ? '' : `${index}:${sourceLine}`;
      if (run === last) continue;
      last = run;
      const [line, column] = move([builtLine, builtColumn]);
      while (lines.length <= line) lines.push([]);
      lines[line]?.push(index < 0 ? [column] : [column, index, sourceLine, sourceColumn]);
    }
  }
  const slim = { version: 3 as const, sources, names: [] };
  return JSON.stringify({
    ...slim,
    mappings: encodedMappings(presortedDecodedMap({ ...slim, mappings: lines })),
  });
}

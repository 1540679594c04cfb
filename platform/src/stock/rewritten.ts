import type { Position } from '../releases/slim-map';

/** The last index at which an ascending list is at most `value`, or -1. */
function lastAtMost(list: number[], value: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const lineStarts = (text: string): number[] => [
  0,
  ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1),
];

/** A text that remembers where its edits have moved each character, so that its source map can follow. */
export class Rewritten {
  constructor(
    readonly text: string,
    private readonly original = text,
    private readonly moved = (offset: number): number => offset,
  ) {}

  replace(pattern: RegExp, replacer: (match: RegExpExecArray) => string): Rewritten {
    const ends: number[] = [];
    const newEnds: number[] = [];
    let text = '';
    for (const match of this.text.matchAll(pattern)) {
      text += this.text.slice(ends.at(-1) ?? 0, match.index) + replacer(match);
      ends.push(match.index + match[0].length);
      newEnds.push(text.length);
    }
    if (ends.length === 0) return this;
    return new Rewritten(text + this.text.slice(ends.at(-1)), this.original, (start) => {
      const offset = this.moved(start);
      const edit = lastAtMost(ends, offset);
      // A character inside a match that has shrunk stays inside its replacement.
      return Math.min(offset - (ends[edit] ?? 0) + (newEnds[edit] ?? 0), newEnds[edit + 1] ?? Infinity);
    });
  }

  replaceFirst(text: string, replacement: string): Rewritten {
    const first = this.text.indexOf(text);
    const pattern = new RegExp(text.replace(/[^\w]/g, '\\$&'), 'g');
    return this.replace(pattern, ({ index }) => (index === first ? replacement : text));
  }

  between(before: string, after: string): Rewritten {
    return new Rewritten(
      before + this.text + after,
      this.original,
      (offset) => before.length + this.moved(offset),
    );
  }

  /** Takes a position in the original text to the same one in this text. */
  mover(): (position: Position) => Position {
    const [before, after] = [lineStarts(this.original), lineStarts(this.text)];
    return ([line, column]) => {
      const offset = this.moved((before[line] ?? this.original.length) + column);
      const newLine = lastAtMost(after, offset);
      return [newLine, offset - (after[newLine] ?? 0)];
    };
  }
}

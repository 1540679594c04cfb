import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMPARISONS = {
  '≤': (value: number, limit: number) => value <= limit,
  '<': (value: number, limit: number) => value < limit,
  '≥': (value: number, limit: number) => value >= limit,
};

export interface Figure {
  name: string;
  value: number;
  unit: '×' | 'ms' | 's' | 'KB' | 'MB' | '';
  target?: [comparison: keyof typeof COMPARISONS, limit: number];
  /** The measurements that the value comes from. */
  detail?: string;
}

function isMet({ value, target }: Figure): boolean | undefined {
  return target && COMPARISONS[target[0]](value, target[1]);
}

export function format(value: number, unit: Figure['unit'] = ''): string {
  const digits = value.toLocaleString('en', { maximumSignificantDigits: Math.abs(value) < 1000 ? 3 : 4 });
  return unit === '×' || unit === '' ? digits + unit : `${digits} ${unit}`;
}

/** One time against another, both in milliseconds. */
export function timeRatio(name: string, time: number, other: number, limit: number): Figure {
  const detail = `${format(time, 'ms')} and ${format(other, 'ms')}`;
  return { name, value: time / other, unit: '×', target: ['≤', limit], detail };
}

function table(figures: Figure[]): string {
  const rows = [
    ['Figure', 'Measured', 'Target', '', 'From'],
    ...figures.map((figure) => [
      figure.name,
      format(figure.value, figure.unit),
      figure.target ? `${figure.target[0]} ${format(figure.target[1], figure.unit)}` : '',
      isMet(figure) === false ? 'MISSED' : '',
      figure.detail ?? '',
    ]),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(width(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

/** Prints the figures, and writes them to `bench/results/` with the samples and the machine. */
export function report(name: 'web' | 'api', figures: Figure[], samples: object): void {
  const machine = {
    processor: cpus()[0]?.model,
    cores: cpus().length,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  const results = {
    date: new Date().toISOString(),
    arguments: process.argv.slice(2),
    machine,
    figures: figures.map((figure) => ({ ...figure, met: isMet(figure) })),
    samples,
  };
  const file = new URL(`../results/${name}.json`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, JSON.stringify(results, null, 2));
  console.log(`\n${table(figures)}\n\nWritten to ${relative('.', fileURLToPath(file))}`);
}

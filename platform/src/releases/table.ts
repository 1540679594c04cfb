export function readableTime(iso: string): string {
  return iso.replace(/T(.{8}).*/, ' $1 UTC');
}

/** The rows as lines, with their columns aligned. */
export function alignColumns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

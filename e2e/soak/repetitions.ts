/** CI runs each soak at a tenth of its count. */
export function repetitions(count: number): number {
  return process.env.CI ? Math.ceil(count / 10) : count;
}

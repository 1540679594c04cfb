import { existsSync, readFileSync } from 'node:fs';

const COUNTERS = '/proc/stat';

/** The ticks that the processors worked, and those that they waited for their host. */
function ticks(): [worked: number, stolen: number] {
  const line = existsSync(COUNTERS) ? readFileSync(COUNTERS, 'utf8').split('\n', 1).join() : '';
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0, stolen = 0] = (
    line.match(/\d+/g) ?? []
  ).map(Number);
  return [user + nice + system + irq + softIrq, stolen];
}

/** On a virtual Linux machine, says how much of a measurement's processor time its host held back. */
export async function reportingStolenTime<T>(measure: () => Promise<T>): Promise<T> {
  const before = ticks();
  const outcome = await measure();
  const after = ticks();
  const [worked, stolen] = [after[0] - before[0], after[1] - before[1]];
  if (stolen > 0)
    console.log(
      `  The host held back ${Math.round((100 * stolen) / (worked + stolen))}% of the processor time.`,
    );
  return outcome;
}

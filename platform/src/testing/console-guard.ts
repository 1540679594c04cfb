import { format } from 'node:util';

let expected: RegExp[] = [];
let logged: string[] = [];

/** Lets the current test log an error that matches. Any other, a missing translation included, fails it. */
export function expectConsoleError(pattern: RegExp): void {
  expected.push(pattern);
}

export function recordConsoleErrors(): void {
  console.error = (...parts: unknown[]) => void logged.push(format(...parts));
}

export function assertNoConsoleError(): void {
  const unexpected = logged.filter((line) => !expected.some((pattern) => pattern.test(line)));
  expected = [];
  logged = [];
  if (unexpected.length > 0) throw new Error(`The page logged an error:\n${unexpected.join('\n\n')}`);
}

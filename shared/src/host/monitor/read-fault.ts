import { BEACON_LIMITS, SHELL, type Fault, type FaultKind, type Frame } from '../../registry';

const EXTENSION = /(-extension|webkit-masked-url|user-script):/;
const RELEASE_FRAME = /\/releases\/([\w-]+)\/\w+\/([\w.-]+)(?:\?[\w=]*)?:(\d+):(\d+)/g;

/** A call as the API client tells of it. The rest of its path holds ids and searches. */
export function readFailedCall(call: string): Fault {
  const name = /^\d+ [A-Z]+ (\/services)?\/[a-z-]{0,40}/.exec(call)?.[0] ?? '';
  return { kind: 'api', name, frames: [] };
}

/**
 * Finds whose fault something thrown is, and where. An uncaught error belongs to the first remote in its stack.
 * Undefined when it is no release's: an extension's, or one that no script of the site threw.
 */
export function readThrown(shownBy: string, kind: FaultKind, thrown: unknown): [string, Fault] | undefined {
  const { name, stack } = Object(thrown) as Record<string, unknown>;
  const trace = String(stack);
  // React throws this one when something else has moved its nodes.
  if (EXTENSION.test(trace) || name === 'NotFoundError') return undefined;

  const frames = [...trace.matchAll(RELEASE_FRAME)];
  const app = kind === 'uncaught' ? (frames.find(([, owner]) => owner !== SHELL) ?? frames[0])?.[1] : shownBy;
  // A failed call has been counted as one already.
  if (!app || (kind === 'uncaught' && (name === 'ApiError' || name === 'AbortError'))) return undefined;
  return [
    app,
    {
      kind: name === 'ChunkLoadError' && kind === 'render' ? 'load' : kind,
      name: /^[A-Za-z]{0,30}Error$/.exec(String(name))?.[0] ?? 'Error',
      frames: frames
        .filter(([, owner]) => owner === app)
        .slice(0, BEACON_LIMITS.frames)
        .map(([, , file = '', line, column]): Frame => [file, Number(line), Number(column)]),
    },
  ];
}

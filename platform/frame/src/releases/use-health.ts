import { HEALTH_PATH, type SiteHealth } from '@bouture/shared/registry';
import { useEffect, useState } from 'react';

const REFRESH_MS = 15_000;
const TIMEOUT_MS = 20_000;

/** `unknown`: the site does not accept this token. `forbidden`: it is a member's, who may not see the releases. */
export type Problem = 'unknown' | 'forbidden' | 'unavailable';

export interface Reading {
  /** The last answer, which outlives an outage but not a refusal. */
  last?: { health: SiteHealth; time: number };
  problem?: Problem;
}

/** Not through the host's client, for which a refusal ends the member's session. */
export async function readHealth(token: string): Promise<Reading> {
  try {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(HEALTH_PATH, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return { last: { health: (await response.json()) as SiteHealth, time: Date.now() } };
    if (response.status === 401) return { problem: 'unknown' };
    if (response.status === 403) return { problem: 'forbidden' };
  } catch {
    // No answer, or half of one.
  }
  return { problem: 'unavailable' };
}

/** Reads the health again and again while the tab is visible, until the token is refused. */
export function useHealth(token: string | null): Reading & { retry: () => void } {
  const [state, setState] = useState<Reading & { token: string }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!token) return undefined;
    const ending = new AbortController();
    const { signal } = ending;
    let isReading = false;
    const refresh = async (): Promise<void> => {
      if (isReading) return;
      isReading = true;
      const reading = await readHealth(token);
      isReading = false;
      if (signal.aborted) return;
      const isOutage = reading.problem === 'unavailable';
      setState((old) => ({
        token,
        last: isOutage && old?.token === token ? old.last : undefined,
        ...reading,
      }));
      if (reading.problem && !isOutage) ending.abort();
    };
    const refreshIfVisible = (): void => {
      if (!document.hidden) void refresh();
    };
    const timer = setInterval(refreshIfVisible, REFRESH_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', refreshIfVisible, { signal });
    void refresh();
    return () => ending.abort();
  }, [token, attempt]);

  return { ...(state?.token === token && state), retry: () => setAttempt(attempt + 1) };
}

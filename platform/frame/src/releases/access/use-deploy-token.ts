import { useState } from 'react';

const KEY = 'deploy-token';

/** Finds the token in what was pasted, which may be a whole `DEPLOY_TOKEN="…"` line, or wrapped by a terminal. */
export function deployTokenIn(text: string): string | null {
  return /bouture_[\w-]{43}/.exec(text.replace(/\s/g, ''))?.[0] ?? null;
}

function readKept(): string | null {
  try {
    return deployTokenIn(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return null;
  }
}

/** The deploy token that this tab was given. Null forgets it. */
export function useDeployToken(): [string | null, (token: string | null) => void] {
  const [token, setToken] = useState(readKept);
  const keep = (given: string | null): void => {
    setToken(given);
    try {
      if (given) sessionStorage.setItem(KEY, given);
      else sessionStorage.removeItem(KEY);
    } catch {
      // Where storage is blocked, the token lasts until the page is loaded again.
    }
  };
  return [token, keep];
}

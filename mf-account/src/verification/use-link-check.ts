import { ApiError, useApi, useSession } from '@bouture/shared/runtime';
import { useEffect, useState } from 'react';
import { verifyEmail } from '../requests';

/** `taken`: another account got the address first. `failed`: the link may well be good. */
export type LinkState = 'checking' | 'verified' | 'invalid' | 'taken' | 'failed';

function stateAfter(error: unknown): LinkState {
  if (!(error instanceof ApiError) || error.status !== 422) return 'failed';
  return error.code === 'email_taken' ? 'taken' : 'invalid';
}

/** Sends a mailed link's token. The server takes it from anyone, any number of times. */
export function useLinkCheck(token: string): { state: LinkState; retry: () => void } {
  const api = useApi();
  const { refresh } = useSession();
  const [outcome, setOutcome] = useState<{ token: string; state: LinkState }>();
  const state = outcome?.token === token ? outcome.state : 'checking';

  useEffect(() => {
    if (state !== 'checking') return;
    const call = new AbortController();
    void verifyEmail(api, token, call.signal)
      // The way on depends on whether the link was that of the member signed in here.
      .then(refresh)
      .then((): LinkState => 'verified', stateAfter)
      .then((reached) => call.signal.aborted || setOutcome({ token, state: reached }));
    return () => call.abort();
  }, [api, refresh, token, state]);

  return { state, retry: () => setOutcome(undefined) };
}

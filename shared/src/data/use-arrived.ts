import { useApi, type Arrived } from '@bouture/shared/runtime';
import { useState } from 'react';

/** The prefetched answer of the path that a component opens with, until it is `superseded` by a load's. */
export function useArrived<T>(path: string | undefined, superseded: boolean): Arrived<T> | undefined {
  const api = useApi();
  const [first] = useState(() => ({ path, answer: path ? api.arrived?.<T>(path) : undefined }));
  const [spent, setSpent] = useState(!first.answer);
  if (!spent && (superseded || path !== first.path)) setSpent(true);
  return spent ? undefined : first.answer;
}

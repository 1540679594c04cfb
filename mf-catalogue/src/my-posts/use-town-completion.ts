import type { Place } from '@bouture/shared/contract';
import { useApi } from '@bouture/shared/runtime';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { FRENCH_POSTAL_CODE } from '../postal-code';
import { fetchPlaces } from '../requests';
import type { PostForm } from './use-post-form';

const BLANK_OR_FRANCE = /^\s*(france|fr)?\s*$/i;

interface Found {
  postalCode: string;
  towns: string[];
  /** The field that had the focus when they came, and its text. */
  focused: { field: HTMLInputElement; text: string } | undefined;
}

/** Completes the town and the country when the postal code changes. Returns the towns to choose from, if any. */
export function useTownCompletion({ draft, suggest }: PostForm): string[] {
  const api = useApi();
  const postalCode = draft.postal_code;
  // The code with which the dialog opens has its town already.
  const [opening, setOpening] = useState<string | undefined>(draft.city ? postalCode : undefined);
  if (opening !== undefined && opening !== postalCode) setOpening(undefined);
  const [found, setFound] = useState<Found>();
  // Other countries have five-digit codes too.
  const inFrance = BLANK_OR_FRANCE.test(draft.country);

  const complete = useEffectEvent((places: Place[]) => {
    if (!inFrance) return;
    const towns = places.map(({ city }) => city);
    const [only] = towns.length === 1 ? towns : [];
    const field = document.activeElement;
    const focused = field instanceof HTMLInputElement ? { field, text: field.value } : undefined;
    setFound({ postalCode, towns, focused });
    if (!towns.includes(draft.city)) suggest('city', only ?? '');
    if (towns.length > 0) suggest('country', 'France');
  });

  // She may be about to type in the field that was just filled: her text then replaces the suggestion.
  useLayoutEffect(() => {
    const { field, text } = found?.focused ?? {};
    if (field?.value !== text) field?.select();
  }, [found]);

  useEffect(() => {
    if (postalCode === opening || !FRENCH_POSTAL_CODE.test(postalCode)) return;
    const controller = new AbortController();
    // Without an answer she types the town herself, as she does for one abroad.
    fetchPlaces(api, postalCode, controller.signal).then(
      (places) => {
        if (!controller.signal.aborted) complete(places);
      },
      () => undefined,
    );
    return () => controller.abort();
  }, [api, postalCode, opening]);

  return inFrance && found?.postalCode === postalCode && found.towns.length > 1 ? found.towns : [];
}

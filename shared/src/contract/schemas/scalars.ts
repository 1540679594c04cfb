import { z } from 'zod';

export const id = z.int();
export const instant = z.iso.datetime();

/** On the first page of a search that found nothing as it was typed: the search that found this item. */
export const correctedQuery = z.string().optional();

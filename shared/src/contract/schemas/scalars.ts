import { z } from 'zod';

export const id = z.int();
export const instant = z.iso.datetime();

import { z } from 'zod';
import { requiredIfAbsent } from '../http/fields';

/** A password or a token, which is neither trimmed nor stored. */
export const secret = z.string(requiredIfAbsent).min(1, 'required');

export const noticeSchema = z.object({ message: z.string() });

import type { ApiError } from '@bouture/shared/runtime';
import { Notice } from '@bouture/shared/ui';
import type { ReactNode } from 'react';

/** Why a form was refused, when no field is at fault. Unlike a notification, it stays until the next try. */
export function RefusalNotice({ error }: { error: ApiError | undefined }): ReactNode {
  return error && Object.keys(error.errors).length === 0 && <Notice tone="error">{error.message}</Notice>;
}

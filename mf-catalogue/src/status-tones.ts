import type { AnnounceStatus } from '@bouture/shared/contract';
import type { Tone } from '@bouture/shared/ui';

export const STATUS_TONES: Record<AnnounceStatus, Tone> = {
  pending: 'warning',
  accepted: 'success',
  rejected: 'error',
};

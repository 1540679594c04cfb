import { applyPins } from '@bouture/shared/host';
import type { ReactNode } from 'react';
import { PinBanner } from './pin-banner';

/** Applies the tab's pins, and returns the banner that names them. */
export async function openPinned(boot: Parameters<typeof applyPins>[0]): Promise<ReactNode> {
  return <PinBanner {...await applyPins(boot)} />;
}

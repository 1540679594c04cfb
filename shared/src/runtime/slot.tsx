import type { ReactNode } from 'react';
import { useServices, type SlotProps } from './services';

/** A named place that another remote fills. It fails alone. */
export function Slot(props: SlotProps): ReactNode {
  const services = useServices();
  return <services.Slot {...props} />;
}

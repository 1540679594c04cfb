import { useSite } from '@bouture/shared/runtime';
import type { ReactElement } from 'react';

export function DocumentTitle({ title }: { title?: string }): ReactElement {
  const { name } = useSite();
  return <title>{title ? `${title} · ${name}` : name}</title>;
}

import type { ReactElement } from 'react';

export function DocumentTitle({ title }: { title?: string }): ReactElement {
  return <title>{title ? `${title} · Bouture` : 'Bouture'}</title>;
}

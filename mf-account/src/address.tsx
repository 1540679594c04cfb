import type { ReactElement } from 'react';

/** An email address within a sentence. */
export function Address({ email }: { email: string }): ReactElement {
  return (
    <strong translate="no" style={{ color: 'var(--color-ink)', fontWeight: 600 }}>
      {email}
    </strong>
  );
}

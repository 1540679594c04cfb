import { Link } from '@bouture/shared/router';
import type { ReactElement, ReactNode } from 'react';

/** Renders a message's `<link>`. */
export function contactLink(words: ReactNode): ReactElement {
  return (
    <Link key="contact" to="/contact">
      {words}
    </Link>
  );
}

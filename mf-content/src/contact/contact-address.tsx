import { useSite } from '@bouture/shared/runtime';
import type { ReactNode } from 'react';
import { mailto } from '../mailto';

/** Nothing, on a site that has no contact address. */
export function ContactAddress(): ReactNode {
  const { contact_email: email } = useSite();
  return (
    email && (
      <p>
        <a href={mailto(email)}>{email}</a>
      </p>
    )
  );
}

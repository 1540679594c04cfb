import { useSyncExternalStore, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

/* Over the page, so that a lost connection moves nothing under a finger. */
const Strip = styled.p`
  position: fixed;
  inset: var(--header-height) 0 auto;
  z-index: 9;
  pointer-events: none;
  background: var(--color-paper-deep);
  font-size: var(--text-xs);
  text-align: center;
`;

function onChange(listener: () => void): () => void {
  for (const event of ['online', 'offline']) addEventListener(event, listener);
  return () => ['online', 'offline'].forEach((event) => removeEventListener(event, listener));
}

export function OfflineNotice(): ReactNode {
  const isOnline = useSyncExternalStore(onChange, () => navigator.onLine);
  return (
    <div aria-live="polite">
      {!isOnline && (
        <Strip>
          <FormattedMessage id="layout.offline" />
        </Strip>
      )}
    </div>
  );
}

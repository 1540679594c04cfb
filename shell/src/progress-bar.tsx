import { useEffect, useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useNavigation, useRevalidator } from 'react-router-dom';
import { styled } from 'styled-components';

/** A wait shorter than this is better left unmarked. */
const DELAY_MS = 200;

const Bar = styled.div`
  position: fixed;
  inset: 0 0 auto;
  z-index: 30;
  height: 3px;
  background: var(--color-terracotta);
  animation: ui-pulse 1s infinite;
`;

function DelayedBar(): ReactNode {
  const { formatMessage } = useIntl();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return due && <Bar role="progressbar" aria-label={formatMessage({ id: 'layout.loading' })} />;
}

/** Shows that the next page's remote is on its way, while the current page stays. */
export function ProgressBar(): ReactNode {
  const states = [useNavigation().state, useRevalidator().state];
  return states.includes('loading') && <DelayedBar />;
}

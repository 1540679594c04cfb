import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/button';
import { StateFrame } from './state-frame';

interface ErrorStateProps {
  title?: ReactNode;
  message?: string;
  onRetry?: () => void;
  className?: string;
}

export function ErrorState({ title, message, onRetry, className }: ErrorStateProps): ReactElement {
  const intl = useIntl();
  const heading = title ?? intl.formatMessage({ id: 'ui.error' });
  return (
    <StateFrame role="alert" className={className}>
      <CircleAlert size={28} color="var(--color-terracotta)" />
      <p>{heading}</p>
      {message && message !== heading && <p>{message}</p>}
      {onRetry && (
        <Button variant="outline" color="green" size="md" onClick={() => onRetry()}>
          {intl.formatMessage({ id: 'ui.retry' })}
        </Button>
      )}
    </StateFrame>
  );
}

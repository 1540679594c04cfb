import { Sprout } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { StateFrame } from './state-frame';

interface EmptyStateProps {
  title: ReactNode;
  description?: ReactNode;
  icon?: ReactNode;
  action?: ReactNode;
  className?: string;
}

export function EmptyState({
  title,
  description,
  icon = <Sprout size={28} />,
  action,
  className,
}: EmptyStateProps): ReactElement {
  return (
    <StateFrame className={className}>
      {icon}
      <p>{title}</p>
      {description && <p>{description}</p>}
      {action}
    </StateFrame>
  );
}

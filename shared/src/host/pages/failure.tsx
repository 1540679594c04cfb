import { useEffect, useState, type ReactNode } from 'react';
import { SHELL } from '../../registry';
import { RemoteUnavailableError } from '../remotes/remotes';
import { useHost } from './host-context';

interface Props {
  app?: string;
  error: unknown;
  children: ReactNode;
}

/** Tells the monitor of a page or a filler that failed, and shows it unless the visitor can be spared. */
export function Failure({ app = SHELL, error, children }: Props): ReactNode {
  const { monitor } = useHost();
  const [hidden, setHidden] = useState(Boolean(monitor));

  useEffect(() => {
    const isLoad = error instanceof RemoteUnavailableError;
    void monitor?.(app, isLoad ? 'load' : 'render', isLoad ? error.cause : error).then(setHidden);
  }, [monitor, app, error]);

  return hidden ? null : children;
}

import { Button } from '@bouture/shared/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { ToolsProps } from './tools/tools';

/** Loaded apart, so that a guest never downloads them and the page does not depend on them. */
export function MemberTools(props: ToolsProps): ReactNode {
  const [loaded, setLoaded] = useState<{ default: (props: ToolsProps) => ReactNode } | 'failed'>();
  useEffect(() => {
    if (!loaded) import('./tools/tools').then(setLoaded, () => setLoaded('failed'));
  }, [loaded]);

  if (loaded !== 'failed') return loaded && <loaded.default {...props} />;
  return (
    <Button variant="text" color="gray" onClick={() => setLoaded(undefined)}>
      <FormattedMessage id="details.tools" />
    </Button>
  );
}

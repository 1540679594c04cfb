import { useLanguage } from '@bouture/shared/runtime';
import { useEffect, useState, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { MINUTE_MS, timeAgo } from '../dates';

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const [language] = useLanguage();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 2);
    return () => clearInterval(timer);
  }, []);

  return (
    <time dateTime={instant}>
      {timeAgo(instant, now, language) ?? <FormattedMessage id="list.justNow" />}
    </time>
  );
}

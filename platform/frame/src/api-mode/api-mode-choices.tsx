import { Notice, Stack } from '@bouture/shared/ui';
import { useState, type ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Choice } from '../choice';
import { API_MODES, apiMode, switchApiMode } from './api-mode';
import { SLOW_SECONDS } from './fetch-in';

export function ApiModeChoices(): ReactNode {
  const [blocked, setBlocked] = useState(false);
  return (
    <Stack $gap={2}>
      {API_MODES.map((mode) => (
        <Choice
          key={mode}
          type="button"
          aria-current={mode === apiMode}
          onClick={() => setBlocked(!switchApiMode(mode))}
        >
          <strong>
            <FormattedMessage id={`api.${mode}`} />
          </strong>{' '}
          <small>
            <FormattedMessage id={`api.${mode}.hint`} values={{ seconds: SLOW_SECONDS }} />
          </small>
        </Choice>
      ))}
      {blocked && (
        <Notice tone="error">
          <FormattedMessage id="api.blocked" />
        </Notice>
      )}
    </Stack>
  );
}

import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/button';
import { Notice } from '../status/notice';
import type { FileSelection } from './use-file-selection';

export function FileProblems({ selection }: { selection: FileSelection }): ReactElement | null {
  const intl = useIntl();
  const { problems, shrink, shrinking } = selection;
  if (problems.length === 0) return null;
  return (
    <Notice tone="error">
      {problems.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {shrink && (
        <Button variant="link" color="green" loading={shrinking} onClick={shrink}>
          {intl.formatMessage({ id: 'ui.file.shrink' })}
        </Button>
      )}
    </Notice>
  );
}

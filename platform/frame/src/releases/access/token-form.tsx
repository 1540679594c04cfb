import { useAction } from '@bouture/shared/data';
import { Button, PasswordField, Stack } from '@bouture/shared/ui';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useIntl } from 'react-intl';
import { readHealth, type Problem } from '../use-health';
import { deployTokenIn } from './use-deploy-token';

export function TokenForm({ onAccepted }: { onAccepted: (token: string) => void }): ReactNode {
  const { formatMessage } = useIntl();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Exclude<Problem, 'forbidden'> | 'malformed'>();

  const check = useAction(async () => {
    const token = deployTokenIn(field.current?.value ?? '');
    const reading = token ? await readHealth(token) : undefined;
    if (token && reading?.last) {
      onAccepted(token);
      return;
    }
    if (!reading) setProblem('malformed');
    else setProblem(reading.problem === 'unavailable' ? 'unavailable' : 'unknown');
    field.current?.focus();
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    check.run();
  };

  return (
    <Stack as="form" $gap={3} onSubmit={submit}>
      {/* Without a name, no submission can put it in an address. */}
      <PasswordField
        ref={field}
        autoComplete="off"
        label={formatMessage({ id: 'token.label' })}
        hint={formatMessage({ id: 'token.hint' })}
        error={problem && formatMessage({ id: `token.${problem}` })}
        required
      />
      <Button type="submit" variant="outline" color="green" size="md" loading={check.pending}>
        {formatMessage({ id: 'token.submit' })}
      </Button>
    </Stack>
  );
}

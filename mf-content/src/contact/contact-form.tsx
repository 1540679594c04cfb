import { useAction } from '@bouture/shared/data';
import { Link } from '@bouture/shared/router';
import { useApi, useNotify, useSession } from '@bouture/shared/runtime';
import { Button, Stack, TextArea, TextField } from '@bouture/shared/ui';
import { Send } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { sendContactMessage } from '../requests';

const SmallPrint = styled.p`
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
  text-align: center;
`;

export function ContactForm(): ReactElement {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const { user } = useSession();
  const form = useRef<HTMLFormElement>(null);

  const send = useAction(
    async (fields: FormData) => {
      await sendContactMessage(api, Object.fromEntries(fields));
      form.current?.reset();
      notify({ type: 'success', message: formatMessage({ id: 'contact.sent' }) });
    },
    (error) =>
      notify({ type: 'error', message: formatMessage({ id: 'contact.failed' }), description: error.message }),
  );

  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [send.error]);

  // Read-only while sending, since success empties the form. No `maxLength`: it would cut a pasted text silently.
  const field = (name: 'name' | 'email' | 'message'): { label: string } & Record<string, unknown> => ({
    name,
    label: formatMessage({ id: `contact.${name}` }),
    error: send.fieldError(name),
    readOnly: send.pending,
    required: true,
  });

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        send.run(new FormData(event.currentTarget));
      }}
    >
      <Stack>
        <TextField {...field('name')} autoComplete="name" defaultValue={user?.name ?? ''} />
        <TextField {...field('email')} type="email" autoComplete="email" defaultValue={user?.email ?? ''} />
        <TextArea {...field('message')} rows={5} />
        <Button type="submit" color="green" size="lg" icon={<Send />} loading={send.pending}>
          {formatMessage({ id: 'contact.send' })}
        </Button>
        <SmallPrint>
          {formatMessage(
            { id: 'contact.privacy' },
            {
              link: (words) => (
                <Link key="policy" to="/privacy-policy">
                  {words}
                </Link>
              ),
            },
          )}
        </SmallPrint>
      </Stack>
    </form>
  );
}

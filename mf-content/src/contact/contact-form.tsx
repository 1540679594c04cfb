import { Link } from '@bouture/shared/router';
import { useNotify, useSession } from '@bouture/shared/runtime';
import { Button, DraftStatus, excerpt, Stack, TextArea, TextField, useCreateForm } from '@bouture/shared/ui';
import type { BoundField } from '@bouture/shared/ui';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

type Letter = Record<'name' | 'email' | 'message', string>;

const SmallPrint = styled.p`
  color: var(--color-ink-soft);
  font-size: var(--text-xs);
  text-align: center;
`;

export function ContactForm(): ReactElement {
  const { formatMessage } = useIntl();
  const notify = useNotify();
  const { user } = useSession();
  const form = useCreateForm({
    kind: 'contact',
    subject: 'new',
    route: '/contact-submissions',
    blank: { name: user?.name ?? '', email: user?.email ?? '', message: '' },
    required: ['name', 'email', 'message'],
    body: (letter) => letter,
    nameOf: ({ message }) => excerpt(message),
    onDone: () => notify({ type: 'success', message: formatMessage({ id: 'contact.sent' }) }),
    onRefused: ({ message }) =>
      notify({ type: 'error', message: formatMessage({ id: 'contact.failed' }), description: message }),
  });

  // No `maxLength`: it would cut a pasted text silently.
  const field = (name: keyof Letter): BoundField & { label: string } => ({
    ...form.field(name),
    label: formatMessage({ id: `contact.${name}` }),
  });

  return (
    <form {...form.props}>
      <Stack>
        <TextField {...field('name')} autoComplete="name" />
        <TextField {...field('email')} type="email" autoComplete="email" />
        <TextArea {...field('message')} rows={5} />
        <DraftStatus form={form} />
        <Button type="submit" color="green" size="lg" icon={<Send />} loading={form.pending}>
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

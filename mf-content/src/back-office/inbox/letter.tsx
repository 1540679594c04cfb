import type { ContactSubmission, PathOf } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi, useNotify, useSite } from '@bouture/shared/runtime';
import {
  Badge,
  Button,
  ButtonLink,
  CardMeta,
  CardTitle,
  Cluster,
  DateText,
  excerpt,
  Panel,
  Paragraphs,
} from '@bouture/shared/ui';
import { Reply } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { mailto } from '../../mailto';
import { DeleteButton } from '../delete-button';

const Sheet = styled(Panel)`
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
  height: 100%;
`;

interface LetterProps {
  letter: ContactSubmission;
  /** In the API. */
  path: PathOf<'POST /moderation/contact-submissions/:id'>;
  onChanged: (letter: ContactSubmission) => void;
  onGone: () => void;
}

export function Letter({ letter, path, onChanged, onGone }: LetterProps): ReactElement {
  const { formatMessage } = useIntl();
  const site = useSite();
  const api = useApi();
  const notify = useNotify();
  const { name, email, message } = letter;
  const handled = letter.handled_at !== null;
  const mark = useAction(
    async () => onChanged(await api.post(path, { handled: !handled })),
    (error) => {
      notify({ type: 'error', message: error.message });
      if (error.status === 404) onGone();
    },
  );
  // Only its beginning is quoted: mail programs refuse a long link.
  const reply = mailto(email, {
    subject: formatMessage({ id: 'inbox.reply.subject' }, { site: site.name }),
    body: `\r\n\r\n> ${excerpt(message.replace(/\s+/g, ' '))}`,
  });

  return (
    <Sheet as="article">
      <div>
        <Cluster $justify="space-between" $gap={2}>
          <CardTitle level={2}>{name}</CardTitle>
          <Badge tone={handled ? 'neutral' : 'accent'}>
            {formatMessage({ id: handled ? 'inbox.handled' : 'inbox.waiting' })}
          </Badge>
        </Cluster>
        <CardMeta>{email}</CardMeta>
        <CardMeta>
          <DateText value={letter.created_at} time />
        </CardMeta>
      </div>
      <Paragraphs text={message} />
      <Cluster $gap={2}>
        <ButtonLink to={reply} color="green" icon={<Reply />}>
          {formatMessage({ id: 'inbox.reply' })}
        </ButtonLink>
        <Button variant="outline" color="green" loading={mark.pending} onClick={() => mark.run()}>
          {formatMessage({ id: handled ? 'inbox.markWaiting' : 'inbox.markHandled' })}
        </Button>
        <DeleteButton
          name={formatMessage({ id: 'inbox.messageOf' }, { name })}
          path={path}
          onDeleted={onGone}
        />
      </Cluster>
    </Sheet>
  );
}

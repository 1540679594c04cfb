import { MAX_LENGTH, type Message } from '@bouture/shared/contract';
import { useDraft } from '@bouture/shared/data';
import { FileDrop, IconButton, Notice, useFileSelection } from '@bouture/shared/ui';
import { ImagePlus, SendHorizontal } from 'lucide-react';
import { useId, useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { enqueue } from '../outbox/outgoing';
import { useOutbox } from '../outbox/use-outbox';
import type { Voices } from '../parties';
import { BLANK, BOX, edited, isSendable, type Draft } from './draft';
import { DraftExtras } from './draft-extras';
import { isSendKey } from './is-send-key';

const Form = styled.form`
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  max-height: 70%;
  padding: var(--space-3);
  border-top: 1px solid var(--color-line);
  background: var(--color-surface);
  overflow-y: auto;
`;

const Row = styled.div`
  display: flex;
  align-items: end;
  gap: var(--space-2);
`;

const Input = styled.textarea`
  flex: 1;
  min-width: 0;
  max-height: 9rem;
  padding: 0.5625rem var(--space-4);
  border: 1px solid var(--color-line-strong);
  border-radius: 1.375rem;
  background: var(--color-surface);
  line-height: 1.5;
  field-sizing: content;
  resize: none;
  scrollbar-width: thin;

  &::placeholder {
    color: var(--color-ink-soft);
  }
  &:focus-visible {
    outline-color: var(--color-leaf);
    outline-offset: -1px;
  }
  &[aria-invalid='true'] {
    border-color: var(--color-error);
    outline-color: var(--color-error);
  }
`;

export interface ComposerHandle {
  focus: () => void;
  replyTo: (message: Message) => void;
  /** Puts a message back, ahead of whatever the box holds. */
  takeBack: (draft: Draft) => void;
}

interface Props {
  conversationId: number;
  voices: Voices;
  ref: Ref<ComposerHandle>;
}

/** The chat reaches the draft through `ref` alone, so typing renders nothing outside this form. */
export function Composer({ conversationId, voices, ref }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const tooLongId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const focus = (): void => input.current?.focus({ preventScroll: true });

  const outbox = useOutbox();
  const [draft = BLANK, update] = useDraft<Draft>(BOX, String(conversationId));
  const edit = (change: Partial<Draft>): void => update((now) => edited(now, change));
  const { text, picture } = draft;
  const isTooLong = Array.from(text.trim().normalize()).length > MAX_LENGTH.chatMessage;
  const canSend = isSendable(draft) && !isTooLong;
  const selection = useFileSelection({
    files: picture ? [picture] : [],
    onChange: ([chosen = null]) => {
      edit({ picture: chosen });
      focus();
    },
  });

  useImperativeHandle(ref, () => ({
    focus,
    replyTo({ id, sender_id, content }) {
      edit({ replyTo: { id, sender_id, content } });
      focus();
    },
    takeBack: (back) =>
      edit({
        text: [back.text, text].filter(Boolean).join('\n'),
        replyTo: draft.replyTo ?? back.replyTo,
        picture: picture ?? back.picture,
      }),
  }));

  const send = (event: { preventDefault: () => void }): void => {
    event.preventDefault();
    // Read from the store, so that a second press before the next render finds the box empty.
    update((now) => {
      if (!now || !canSend) return now;
      enqueue(outbox, conversationId, now);
      return undefined;
    });
    focus();
  };

  return (
    <Form onSubmit={send}>
      {isTooLong && (
        <Notice id={tooLongId} tone="error">
          {formatMessage({ id: 'composer.tooLong' }, { max: MAX_LENGTH.chatMessage })}
        </Notice>
      )}
      <DraftExtras
        draft={draft}
        selection={selection}
        voices={voices}
        onCancelReply={() => {
          edit({ replyTo: null });
          focus();
        }}
      />
      <FileDrop onFiles={selection.add} />
      <Row>
        <input
          ref={picker}
          type="file"
          accept={selection.accept}
          hidden
          onChange={({ target }) => {
            selection.add(target.files);
            target.value = '';
          }}
        />
        <IconButton
          size="md"
          color="green"
          label={formatMessage({ id: 'composer.attach' })}
          icon={<ImagePlus />}
          onClick={() => picker.current?.click()}
        />
        <Input
          ref={input}
          dir="auto"
          // For browsers without `field-sizing`.
          rows={text.split('\n').length}
          enterKeyHint="send"
          aria-label={formatMessage({ id: 'composer.label' })}
          aria-describedby={isTooLong ? tooLongId : undefined}
          aria-invalid={isTooLong}
          placeholder={formatMessage({ id: picture ? 'composer.caption' : 'composer.placeholder' })}
          value={text}
          onChange={({ target }) => edit({ text: target.value })}
          onKeyDown={(event) => {
            if (isSendKey(event.nativeEvent)) send(event);
          }}
        />
        <IconButton
          type="submit"
          variant="primary"
          size="md"
          color="green"
          label={formatMessage({ id: 'composer.send' })}
          icon={<SendHorizontal />}
          disabled={!canSend}
        />
      </Row>
    </Form>
  );
}

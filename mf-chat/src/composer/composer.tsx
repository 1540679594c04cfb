import type { Message } from '@bouture/shared/contract';
import { IconButton, useFileSelection } from '@bouture/shared/ui';
import { ImagePlus, SendHorizontal } from 'lucide-react';
import { useId, useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import type { Voices } from '../parties';
import { DraftExtras } from './draft-extras';
import { isSendKey } from './is-send-key';
import { useDraft } from './use-draft';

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
}

interface Props {
  conversationId: number;
  voices: Voices;
  onSent: () => void;
  ref: Ref<ComposerHandle>;
}

/** The chat reaches the draft through `ref` alone, so typing renders nothing outside this form. */
export function Composer({ conversationId, voices, onSent, ref }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const failureId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const focus = (): void => input.current?.focus({ preventScroll: true });

  const editor = useDraft(conversationId, onSent);
  const { draft, file } = editor;
  const selection = useFileSelection({
    files: file ? [file] : [],
    onChange: ([chosen]) => {
      editor.attach(chosen);
      focus();
    },
  });

  useImperativeHandle(ref, () => ({
    focus,
    replyTo({ id, sender_id, content }) {
      editor.edit({ replyTo: { id, sender_id, content } });
      focus();
    },
  }));

  const send = (event: { preventDefault: () => void }): void => {
    event.preventDefault();
    editor.send();
    focus();
  };

  return (
    <Form onSubmit={send}>
      <DraftExtras
        editor={editor}
        selection={selection}
        voices={voices}
        failureId={failureId}
        focusInput={focus}
      />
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
          rows={draft.text.split('\n').length}
          enterKeyHint="send"
          aria-label={formatMessage({ id: 'composer.label' })}
          aria-describedby={draft.unsent && !editor.sending ? failureId : undefined}
          aria-invalid={draft.unsent && editor.error?.errors.content !== undefined}
          placeholder={formatMessage({ id: file ? 'composer.caption' : 'composer.placeholder' })}
          value={draft.text}
          onChange={({ target }) => editor.edit({ text: target.value })}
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
          loading={editor.sending}
          disabled={!editor.canSend}
        />
      </Row>
    </Form>
  );
}

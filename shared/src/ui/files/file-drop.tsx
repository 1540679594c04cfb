import { ImagePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useOwnMessages } from '../text/use-own-messages';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { pastedFiles } from './pasted-files';

/** Marks a drag that began in the page, since a browser offers a dragged picture as a file too. */
const FROM_PAGE = 'application/x-from-page';

const Hint = styled.div`
  position: fixed;
  inset: var(--space-2);
  z-index: 100;
  place-items: center;
  padding: var(--space-4);
  border: 2px dashed var(--color-leaf);
  border-radius: var(--radius-lg);
  background: rgb(255 255 255 / 70%);
  pointer-events: none;

  &:not([hidden]) {
    display: grid;
  }
  p {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-6);
    border-radius: var(--radius-md);
    background: var(--color-sage);
    box-shadow: var(--shadow-lg);
    color: var(--color-leaf-deep);
    font-weight: 600;
    text-align: center;
  }
`;

export function bringsFiles({ dataTransfer }: { dataTransfer: DataTransfer | null }): boolean {
  return (
    dataTransfer !== null && dataTransfer.types.includes('Files') && !dataTransfer.types.includes(FROM_PAGE)
  );
}

/** Left to itself, the browser would open the file in place of the page. */
function refuse(event: DragEvent): void {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'none';
}

interface FileDropProps {
  onFiles: (files: File[]) => void;
  disabled?: boolean | undefined;
}

/** Takes the files that are pasted or dropped anywhere in its dialog or, outside one, in the page. */
export function FileDrop({ onFiles, disabled }: FileDropProps): ReactElement {
  const formatMessage = useOwnMessages(fr, en);
  const hint = useRef<HTMLDivElement>(null);
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const isInFront = (): boolean =>
      !disabled &&
      hint.current?.closest('dialog') === ([...document.querySelectorAll('dialog[open]')].at(-1) ?? null);
    const isWanted = (event: DragEvent): boolean => bringsFiles(event) && isInFront();

    // Of two pickers, the one that the file was dropped on has it, or else the first.
    function claim(event: Event, files: File[]): void {
      if (event.defaultPrevented || files.length === 0) return;
      event.preventDefault();
      take(files);
    }
    function onDragOver(event: DragEvent): void {
      if (!isWanted(event)) return;
      event.preventDefault();
      setDragging(true);
    }
    function onDrop(event: DragEvent): void {
      setDragging(false);
      if (isWanted(event)) claim(event, [...(event.dataTransfer?.files ?? [])]);
    }
    function onPaste(event: ClipboardEvent): void {
      if (event.clipboardData && isInFront()) claim(event, pastedFiles(event.clipboardData));
    }

    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('dragstart', (event) => event.dataTransfer?.setData(FROM_PAGE, '1'), options);
    document.addEventListener('dragover', onDragOver, options);
    document.addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), options);
    document.addEventListener('drop', onDrop, options);
    document.addEventListener('paste', onPaste, options);
    // The window hears last, once every picker has had its turn.
    window.addEventListener('dragover', (event) => refuse(event), options);
    window.addEventListener('drop', (event) => refuse(event), options);
    return () => listening.abort();
  }, [disabled]);

  return (
    <Hint ref={hint} hidden={!dragging}>
      {dragging && (
        <p>
          <ImagePlus strokeWidth={1.5} size={36} />
          {formatMessage({ id: 'ui.file.drop' })}
        </p>
      )}
    </Hint>
  );
}

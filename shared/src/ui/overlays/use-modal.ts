import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { focusIsLost } from '../buttons/focus-is-lost';

const TABBABLE =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"], [type="hidden"], [hidden], [hidden] *)';

/** Left alone, Tab leaves a modal dialog for the browser's own toolbar. */
function wrapTab(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(TABBABLE)].filter(
    (stop) => (stop as Partial<HTMLElement>).checkVisibility?.() ?? true,
  );
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((stop) => (event.target as Node).compareDocumentPosition(stop) & ahead)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}

/** Keeps the dialog modal for as long as it is mounted: only its owner closes it, by unmounting it. */
export function useModal(ref: RefObject<HTMLDialogElement | null>, onClose: () => void): void {
  const askToClose = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog.querySelector('h2'))?.focus();

    // Native listeners also hear the toasts, which a portal puts in the dialog but outside its React tree.
    function onKeyDown(event: KeyboardEvent): void {
      if (!dialog || (event.target as Element).closest('dialog') !== dialog || event.isComposing) return;
      if (event.key === 'Tab') wrapTab(dialog, event);
      if (event.key === 'Escape') onCancel(event);
    }
    function onCancel(event: Event): void {
      // A file input's own `cancel` bubbles up when its chooser is dismissed.
      if (event.type === 'cancel' && event.target !== dialog) return;
      event.preventDefault();
      askToClose();
    }
    // Browsers force a dialog shut on a repeated close request, such as Android's Back.
    function reopen(): void {
      if (dialog?.open === false) dialog.showModal();
    }
    dialog.addEventListener('keydown', onKeyDown);
    dialog.addEventListener('cancel', onCancel);
    dialog.addEventListener('close', reopen);

    return () => {
      dialog.removeEventListener('keydown', onKeyDown);
      dialog.removeEventListener('cancel', onCancel);
      dialog.removeEventListener('close', reopen);
      dialog.close();
      opener?.focus({ preventScroll: true });
      // The opener may leave in the same update, as a deleted card does.
      queueMicrotask(() => {
        if (focusIsLost()) document.querySelector('main')?.focus({ preventScroll: true });
      });
    };
  }, [ref]);
}

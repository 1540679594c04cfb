import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { IconButton } from '../buttons/icon-button';
import { Body, DialogFrame, Foot, Head, Sheet } from './dialog-frame';
import { useModal } from './use-modal';

const WIDTHS = { sm: '29rem', md: '38rem', lg: '48rem' };
const SIDE = { width: 'min(22rem, 88vw)', margin: '0 0 0 auto' };

export interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
  footer?: ReactNode;
  size?: keyof typeof WIDTHS;
  variant?: 'center' | 'side';
  /** Turn off for a form, so that a stray click loses nothing. */
  closeOnBackdrop?: boolean;
  'aria-describedby'?: string;
  className?: string;
}

/** Shown while mounted. Focus starts on the element marked `data-autofocus`, or else on the title. */
export function Dialog({
  title,
  onClose,
  children,
  footer,
  size = 'md',
  variant = 'center',
  closeOnBackdrop = true,
  ...native
}: DialogProps): ReactElement {
  const intl = useIntl();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // A drag between the sheet and the backdrop, either way, also ends in a click on the dialog.
  const onBackdropOnly = useRef(false);
  useModal(dialog, onClose);

  // Text with no control in it can be scrolled by keyboard only if its box takes focus.
  useLayoutEffect(() => {
    const box = body.current;
    if (box) box.tabIndex = box.querySelector('a, button, input, select, textarea') || size === 'sm' ? -1 : 0;
  });

  return (
    <DialogFrame
      {...native}
      ref={dialog}
      aria-labelledby={titleId}
      data-variant={variant}
      style={variant === 'side' ? SIDE : { maxWidth: WIDTHS[size] }}
      onPointerDown={({ target }) => {
        onBackdropOnly.current = target === dialog.current;
      }}
      onPointerUp={({ target }) => {
        onBackdropOnly.current &&= target === dialog.current;
      }}
      onClick={({ target }) => {
        if (closeOnBackdrop && onBackdropOnly.current && target === dialog.current) onClose();
      }}
    >
      <Sheet>
        <Head>
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton label={intl.formatMessage({ id: 'ui.close' })} icon={<X />} onClick={() => onClose()} />
        </Head>
        <Body ref={body}>{children}</Body>
        {footer && <Foot>{footer}</Foot>}
      </Sheet>
    </DialogFrame>
  );
}

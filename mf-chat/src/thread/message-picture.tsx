import { Dialog, Picture } from '@bouture/shared/ui';
import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Enlarge = styled.button`
  padding: 0;
  border: 0;
  border-radius: var(--radius-md);
  background: none;
  overflow: hidden;
  cursor: zoom-in;
`;

const Whole = styled(Picture)`
  max-height: 70dvh;
  border-radius: var(--radius-md);
`;

const Removed = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-3);
  border: 1px dashed var(--color-line-strong);
  border-radius: var(--radius-md);
  color: var(--color-ink-soft);
  font-size: var(--text-sm);
`;

export function RemovedPicture(): ReactNode {
  return (
    <Removed>
      <ImageOff size={18} />
      <FormattedMessage id="message.pictureRemoved" />
    </Removed>
  );
}

/** The thumbnail's shape is fixed, so the chat does not move as pictures load. */
export function MessagePicture({ path, name, own }: { path: string; name: string; own: boolean }): ReactNode {
  const { formatMessage } = useIntl();
  const [enlarged, setEnlarged] = useState(false);
  const alt = formatMessage({ id: own ? 'message.ownPicture' : 'message.pictureFrom' }, { name });

  return (
    <>
      <Enlarge type="button" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
        <Picture path={path} alt={alt} sizes="17rem" />
      </Enlarge>
      {enlarged && (
        <Dialog title={alt} size="lg" onClose={() => setEnlarged(false)}>
          <Whole path={path} alt={alt} sizes="100vw" ratio="auto 4 / 3" contain priority />
        </Dialog>
      )}
    </>
  );
}

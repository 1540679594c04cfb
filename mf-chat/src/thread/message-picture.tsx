import { Dialog, Picture } from '@bouture/shared/ui';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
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

import { CardSkeleton, Dialog, ErrorState, Picture, Stack } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import type { OpenedItem } from './use-opened-item';
import { useReturnToList } from './use-return-to-list';

const RATIO = '16 / 9';

/** Enough to fill the screen, as an item does: a centred dialog that grows would jump. */
const SKELETON_LINES = 18;

const Cover = styled(Picture)`
  max-height: 40dvh;
  border-radius: var(--radius-md);
`;

interface ItemDialogProps<T> {
  opened: OpenedItem<T>;
  /** Where closing leads. */
  listPath: string;
  fallbackPicture?: string;
  children: (item: T) => ReactNode;
}

export function ItemDialog<T extends { title: string; image: string | null }>({
  opened: { item, error, retry },
  listPath,
  fallbackPicture,
  children,
}: ItemDialogProps<T>): ReactElement {
  const intl = useIntl();
  const close = useReturnToList(listPath);
  const title = item?.title ?? intl.formatMessage({ id: error ? 'item.unavailable' : 'ui.loading' });

  return (
    <Dialog title={title} size="lg" onClose={close}>
      {item && (
        <Stack $gap={5}>
          <Cover
            path={item.image}
            alt=""
            ratio={RATIO}
            sizes="(min-width: 768px) 704px, 84vw"
            fallback={fallbackPicture}
            priority
          />
          {children(item)}
        </Stack>
      )}
      {!item &&
        (error ? (
          <ErrorState message={error.message} onRetry={retry} />
        ) : (
          <CardSkeleton ratio={RATIO} lines={SKELETON_LINES} />
        ))}
    </Dialog>
  );
}

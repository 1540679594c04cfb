import type { Announce } from '@bouture/shared/contract';
import {
  Badge,
  Card,
  CardFooter,
  CardPicture,
  CardText,
  CardTitle,
  Cluster,
  excerpt,
  IconButton,
  Notice,
} from '@bouture/shared/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryLabel } from '../category';
import { useDetailsLink } from '../details-link';
import { Place } from '../place';
import { STATUS_TONES } from '../status-tones';
import { DeleteDialog } from './delete-dialog';
import { EditDialog } from './edit-dialog';

/* The ring parts it from a picture of its own colour. */
const Status = styled(Badge)`
  box-shadow:
    0 0 0 2px var(--color-surface),
    var(--shadow-md);
`;

const Footer = styled(CardFooter)`
  flex-wrap: nowrap;

  > div {
    flex: none;
  }
`;

interface Props {
  post: Announce;
  onUpdated: (post: Announce) => void;
  onDeleted: (post: Announce) => void;
}

export function PostCard({ post, onUpdated, onDeleted }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { title, status, rejection_reason: reason } = post;

  return (
    <>
      <Card>
        <CardPicture path={post.image}>
          <Status tone={STATUS_TONES[status]}>{formatMessage({ id: `status.${status}` })}</Status>
        </CardPicture>
        <CategoryLabel category={post.category} />
        <CardTitle {...useDetailsLink(post)}>{title}</CardTitle>
        <CardText>{excerpt(post.description)}</CardText>
        {reason && (
          <Notice tone="error" role="note">
            {formatMessage({ id: 'status.reason' }, { reason })}
          </Notice>
        )}
        <Footer>
          <Place of={post} withCountry />
          <Cluster $gap={1}>
            <IconButton
              label={formatMessage({ id: 'posts.update.label' }, { title })}
              icon={<Pencil />}
              color="green"
              onClick={() => setDialog('edit')}
            />
            <IconButton
              label={formatMessage({ id: 'posts.delete.label' }, { title })}
              icon={<Trash2 />}
              color="red"
              onClick={() => setDialog('delete')}
            />
          </Cluster>
        </Footer>
      </Card>
      {dialog === 'edit' && <EditDialog post={post} onUpdated={onUpdated} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog post={post} onDeleted={onDeleted} onClose={close} />}
    </>
  );
}

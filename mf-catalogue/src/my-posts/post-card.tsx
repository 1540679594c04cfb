import type { Announce } from '@bouture/shared/contract';
import { useHasDraft } from '@bouture/shared/data';
import {
  Card,
  CardFooter,
  CardPicture,
  CardText,
  CardTitle,
  Cluster,
  excerpt,
  IconButton,
  Notice,
  Stack,
} from '@bouture/shared/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { AvailabilitySelect } from '../availability/availability-select';
import { NameAdopter } from '../availability/name-adopter';
import { CategoryLabel } from '../category';
import { useDetailsLink } from '../details-link';
import { PictureBadge } from '../picture-badge';
import { Place } from '../place';
import { STATUS_TONES } from '../status-tones';
import { WantedBadge, wantedPicture } from '../wanted';
import { DeleteDialog } from './delete-dialog';
import { EditDialog } from './edit-dialog';
import { POST_DRAFTS } from './post-values';
import { StillThere } from './still-there';
import { WantedNearby } from './wanted-nearby';

const Footer = styled(CardFooter)`
  flex-wrap: nowrap;

  > div {
    flex: none;
  }
`;

/* The title's link is stretched over the card. */
const AboveLink = styled(Stack)`
  z-index: 2;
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
  const isGiven = post.availability === 'given';
  const hasDraft = useHasDraft(POST_DRAFTS, String(post.id));

  return (
    <>
      <Card>
        <CardPicture path={post.image} fallback={wantedPicture(post)}>
          <Cluster $gap={2}>
            <PictureBadge tone={STATUS_TONES[status]}>
              {formatMessage({ id: `status.${status}` })}
            </PictureBadge>
            <WantedBadge of={post} />
          </Cluster>
        </CardPicture>
        <CategoryLabel category={post.category} />
        <CardTitle {...useDetailsLink(post)}>{title}</CardTitle>
        <CardText>{excerpt(post.description)}</CardText>
        {reason && (
          <Notice tone="error" role="note">
            {formatMessage({ id: 'status.reason' }, { reason })}
          </Notice>
        )}
        {post.banned_plant && status === 'pending' && (
          <Notice tone="warning" role="note">
            {formatMessage({ id: 'posts.banned' })}
          </Notice>
        )}
        {post.unplaced && <Notice role="note">{formatMessage({ id: 'posts.unplaced' })}</Notice>}
        {hasDraft && <Notice role="note">{formatMessage({ id: 'posts.update.draft' })}</Notice>}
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
        {status !== 'rejected' && (
          <AboveLink $gap={2}>
            <AvailabilitySelect post={post} onChanged={onUpdated} />
            {isGiven && status === 'accepted' && <NameAdopter post={post} />}
            {status === 'accepted' && (post.expired ?? post.expires_at) && (
              <StillThere post={post} onChanged={onUpdated} />
            )}
            {!isGiven && post.kind === 'offer' && post.plant && (
              <WantedNearby key={post.updated_at} offer={post} />
            )}
          </AboveLink>
        )}
      </Card>
      {dialog === 'edit' && <EditDialog post={post} onUpdated={onUpdated} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog post={post} onDeleted={onDeleted} onClose={close} />}
    </>
  );
}

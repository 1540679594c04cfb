import { useCacheReset } from '@bouture/shared/data';
import { ButtonLink, CardTitle, Cluster } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { itemPath } from '../../requests';
import { Teaser } from '../../teaser';
import { DeleteButton } from '../delete-button';
import { officePath, type Editable, type Kind } from '../kind';

interface ItemRowProps<Item> {
  kind: Kind<Item>;
  item: Item;
  onDeleted: () => void;
  children: ReactNode;
}

export function ItemRow<Item extends Editable>({
  kind,
  item,
  onDeleted,
  children,
}: ItemRowProps<Item>): ReactElement {
  const { formatMessage } = useIntl();
  const resetPublic = useCacheReset(kind.cache);
  const { id, title: name } = item;

  return (
    <Teaser picture={{ path: item.image }}>
      <CardTitle level={2}>{name}</CardTitle>
      {children}
      <Cluster $gap={1}>
        <ButtonLink
          to={officePath(kind, id)}
          variant="outline"
          color="green"
          aria-label={formatMessage({ id: 'office.editOf' }, { name })}
        >
          {formatMessage({ id: 'office.edit' })}
        </ButtonLink>
        <ButtonLink
          to={kind.publicPath(id)}
          variant="ghost"
          color="green"
          aria-label={formatMessage({ id: 'office.viewOf' }, { name })}
        >
          {formatMessage({ id: 'office.view' })}
        </ButtonLink>
        <DeleteButton
          name={name}
          path={itemPath(kind, id)}
          onDeleted={() => {
            resetPublic();
            onDeleted();
          }}
        />
      </Cluster>
    </Teaser>
  );
}

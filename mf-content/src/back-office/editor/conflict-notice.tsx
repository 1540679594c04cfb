import { Button, Cluster, Notice, Picture, Stack, TextArea } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { categoryLabel } from '../../articles/category-name';
import type { FieldName } from '../kind';

const Thumbnail = styled(Picture)`
  max-width: 10rem;
  border-radius: var(--radius-sm);
`;

function NewerValue({ name, value }: { name: FieldName; value: string }): ReactNode {
  const intl = useIntl();
  const field = intl.formatMessage({ id: `field.${name}` });
  const label = intl.formatMessage({ id: 'conflict.field' }, { field });
  if (name === 'image') {
    if (!value) return <p>{intl.formatMessage({ id: 'conflict.noPicture' })}</p>;
    return <Thumbnail path={value} alt={label} sizes="160px" />;
  }
  const text = name === 'category' ? categoryLabel(intl, value) : value;
  return (
    <TextArea label={label} value={text} rows={['content', 'description'].includes(name) ? 8 : 2} readOnly />
  );
}

interface ConflictNoticeProps {
  clashes: [FieldName, string][];
  onMerge: () => void;
}

export function ConflictNotice({ clashes, onMerge }: ConflictNoticeProps): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <Stack role="group" aria-label={formatMessage({ id: 'conflict.title' })}>
      <Notice tone="warning" role="alert" title={formatMessage({ id: 'conflict.title' })}>
        {formatMessage({ id: clashes.length > 0 ? 'conflict.clashes' : 'conflict.none' })}
      </Notice>
      {clashes.map(([name, value]) => (
        <NewerValue key={name} name={name} value={value} />
      ))}
      <Cluster>
        <Button variant="outline" color="green" size="md" onClick={onMerge}>
          {formatMessage({ id: 'conflict.merge' })}
        </Button>
      </Cluster>
    </Stack>
  );
}

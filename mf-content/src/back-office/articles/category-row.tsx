import type { ArticleCategory } from '@bouture/shared/contract';
import { useAction } from '@bouture/shared/data';
import { useApi } from '@bouture/shared/runtime';
import { CardMeta, IconButton, Notice, Stack } from '@bouture/shared/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { categoryLabel } from '../../articles/category-name';
import { CATEGORIES_PATH } from './categories';
import { CategoryNameForm } from './category-name-form';

const Row = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-1);

  > :first-child {
    flex: 1;
    min-width: 0;
  }
`;

interface CategoryRowProps {
  category: ArticleCategory;
  onRenamed: (category: ArticleCategory) => void;
  onDeleted: () => void;
}

export function CategoryRow({ category, onRenamed, onDeleted }: CategoryRowProps): ReactElement {
  const intl = useIntl();
  const api = useApi();
  const [step, setStep] = useState<'reading' | 'renaming' | 'back'>('reading');
  const name = categoryLabel(intl, category.name);
  const remove = useAction(async () => {
    await api.delete(`${CATEGORIES_PATH}/${category.id}`);
    onDeleted();
  });

  if (step === 'renaming') {
    const finish = (renamed: ArticleCategory): void => {
      setStep('back');
      onRenamed(renamed);
    };
    return <CategoryNameForm category={category} onSaved={finish} onCancel={() => setStep('back')} />;
  }
  return (
    <Stack $gap={2}>
      <Row>
        <div>
          <strong>{name}</strong>
          <CardMeta>
            {intl.formatMessage({ id: 'categories.count' }, { count: category.articles_count })}
          </CardMeta>
        </div>
        {category.articles_count === 0 && (
          <IconButton
            label={intl.formatMessage({ id: 'office.deleteOf' }, { name })}
            icon={<Trash2 />}
            color="red"
            loading={remove.pending}
            onClick={() => remove.run()}
          />
        )}
        <IconButton
          label={intl.formatMessage({ id: 'categories.renameOf' }, { name })}
          icon={<Pencil />}
          autoFocus={step === 'back'}
          onClick={() => setStep('renaming')}
        />
      </Row>
      {remove.error && <Notice tone="error">{remove.error.message}</Notice>}
    </Stack>
  );
}

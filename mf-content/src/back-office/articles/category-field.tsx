import { SelectField } from '@bouture/shared/ui';
import { useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { categoryLabel } from '../../articles/category-name';
import { LineField, useControl } from '../editor/fields';
import type { Editor } from '../kind';
import { useCategories } from './categories';

/** No name is blank, since the API trims them. */
const OTHER = ' ';

export function CategoryField({ editor }: { editor: Editor }): ReactElement {
  const intl = useIntl();
  const control = useControl({ editor, name: 'category' });
  const { value } = control;
  const { data, error } = useCategories();
  const [asked, setAsked] = useState(false);
  const names = data?.map(({ name }) => name) ?? (value ? [value] : []);
  // Without the list, a name can still be typed.
  const isTyped = asked || (value !== '' && !names.includes(value)) || (!data && error !== undefined);

  return (
    <>
      <SelectField
        {...control}
        value={isTyped ? OTHER : value}
        error={isTyped ? undefined : control.error}
        disabled={editor.pending}
        onChange={({ target }) => {
          setAsked(target.value === OTHER);
          editor.change({ category: target.value.trim() });
        }}
      >
        <option value="">{intl.formatMessage({ id: 'categories.choose' })}</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {categoryLabel(intl, name)}
          </option>
        ))}
        <option value={OTHER}>{intl.formatMessage({ id: 'categories.other' })}</option>
      </SelectField>
      {isTyped && (
        <LineField
          editor={editor}
          name="category"
          label={intl.formatMessage({ id: 'categories.name' })}
          value={categoryLabel(intl, value)}
          onChange={({ target }) => {
            setAsked(true);
            editor.change({ category: target.value });
          }}
        />
      )}
    </>
  );
}

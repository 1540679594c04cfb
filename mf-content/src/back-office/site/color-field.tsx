import { isColor, tidyColor } from '@bouture/shared/contract';
import { TextField, type BoundField } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-3);
`;

const Swatch = styled.input`
  width: 3rem;
  height: 3rem;
  margin-top: 1.75rem;
  padding: var(--space-1);
  border: 1px solid var(--color-line-strong);
  border-radius: var(--radius-md);
  background: var(--color-surface);
  cursor: pointer;
`;

/** A code to type or paste, beside the browser's picker. That one shows `saved` while the code is not whole. */
export function ColorField({ field, saved }: { field: BoundField; saved: string }): ReactElement {
  const { formatMessage } = useIntl();
  const code = tidyColor(field.value);
  return (
    <Row>
      <TextField
        {...field}
        label={formatMessage({ id: 'site.color' })}
        hint={formatMessage({ id: 'site.color.hint' })}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <Swatch
        type="color"
        aria-label={formatMessage({ id: 'site.color.pick' })}
        value={isColor(code) ? code : saved}
        disabled={field.readOnly}
        onChange={field.onChange}
      />
    </Row>
  );
}

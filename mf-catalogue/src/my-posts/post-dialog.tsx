import { POST_FIELDS, type PostFieldName, type PostKind } from '@bouture/shared/contract';
import { DraftStatus, FormDialog, Notice, SelectField, TextArea, TextField } from '@bouture/shared/ui';
import type { BoundField, DraftForm } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryOptions } from '../category';
import { PhotosField } from './photos-field';
import type { PostValues } from './post-values';
import { TitleField } from './title-field';
import { UnplacedNotice } from './unplaced-notice';
import { useTownCompletion } from './use-town-completion';

const Row = styled.div<{ $columns: string }>`
  display: grid;
  gap: var(--space-4);

  @media (min-width: 600px) {
    grid-template-columns: ${({ $columns }) => $columns};
  }
`;

interface Props {
  verb: 'create' | 'update';
  kind: PostKind;
  form: DraftForm<PostValues>;
  /** The parts of the address that the form began with, and that a new postal code may replace. */
  suggested: Partial<PostValues>;
  /** Why a moderator last rejected the post. */
  rejection?: string | undefined;
  onClose: () => void;
  children?: ReactNode;
}

export function PostDialog({ verb, kind, form, suggested, rejection, onClose, children }: Props): ReactNode {
  const { formatMessage } = useIntl();
  const { towns, type } = useTownCompletion(form, suggested);
  const { city } = form.values;

  const bind = (name: PostFieldName): BoundField & { label: string } => ({
    ...form.field(name),
    label: formatMessage({ id: `field.${name}` }),
    onChange: ({ target }) => type(name, target.value),
  });

  return (
    <FormDialog
      title={formatMessage({ id: kind === 'wanted' && verb === 'create' ? 'browse.ask' : `posts.${verb}` })}
      submitLabel={formatMessage({ id: `posts.${verb}.submit` })}
      size="md"
      form={form.props}
      pending={form.pending}
      onClose={onClose}
    >
      {rejection && (
        <Notice tone="error" role="note" title={formatMessage({ id: 'posts.update.rejected' })}>
          {formatMessage({ id: 'status.reason' }, { reason: rejection })}
        </Notice>
      )}
      <Notice role="note">{formatMessage({ id: `posts.${verb}.review` })}</Notice>
      {kind === 'offer' && <PhotosField form={form} isRequired />}
      <TitleField form={form} />
      <SelectField {...bind('category')}>
        <option value="" disabled>
          {formatMessage({ id: 'field.category.choose' })}
        </option>
        <CategoryOptions />
      </SelectField>
      {/* No maxLength, which would cut a pasted text in silence: the server's refusal keeps all of it. */}
      <TextArea
        {...bind('description')}
        rows={4}
        hint={formatMessage({ id: kind === 'offer' ? 'field.description.hint' : 'field.description.wanted' })}
      />
      <Row $columns={towns.length > 0 ? '1fr 1fr' : '2fr 3fr 3fr'}>
        <TextField
          {...bind('postal_code')}
          maxLength={POST_FIELDS.postal_code.maxLength}
          autoComplete="postal-code"
        />
        {towns.length > 0 && (
          <SelectField
            label={formatMessage({ id: 'field.towns' })}
            value={towns.includes(city) ? city : ''}
            onChange={({ target }) => type('city', target.value)}
          >
            <option value="" disabled>
              {formatMessage({ id: 'field.towns.choose' })}
            </option>
            {towns.toSorted(new Intl.Collator('fr').compare).map((town) => (
              <option key={town}>{town}</option>
            ))}
          </SelectField>
        )}
        <TextField {...bind('city')} maxLength={POST_FIELDS.city.maxLength} autoComplete="address-level2" />
        <TextField
          {...bind('country')}
          maxLength={POST_FIELDS.country.maxLength}
          autoComplete="country-name"
        />
      </Row>
      <UnplacedNotice of={form.values} />
      {kind === 'wanted' && <PhotosField form={form} isRequired={false} />}
      {children}
      <DraftStatus form={form} />
    </FormDialog>
  );
}

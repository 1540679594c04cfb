import { MAX_LENGTH } from '@bouture/shared/contract';
import { Button, Dialog, Notice, SelectField, Stack, TextArea, TextField } from '@bouture/shared/ui';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { CategoryOptions } from '../category';
import type { TextFieldName } from './draft';
import { PhotosField } from './photos-field';
import type { PostForm } from './use-post-form';
import { useTownCompletion } from './use-town-completion';

const Row = styled.div<{ $columns: string }>`
  display: grid;
  gap: var(--space-4);

  @media (min-width: 600px) {
    grid-template-columns: ${({ $columns }) => $columns};
  }
`;

interface Binding {
  label: string;
  name: string;
  required: true;
  value: string;
  error: string[] | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

export function PostDialog({ form, onClose }: { form: PostForm; onClose: () => void }): ReactNode {
  const { formatMessage } = useIntl();
  const { post, draft, problems, refusals, change } = form;
  const verb = post ? 'update' : 'create';
  const towns = useTownCompletion(form);
  const id = useId();
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusals]);

  const bind = (name: TextFieldName): Binding => ({
    label: formatMessage({ id: `field.${name}` }),
    name,
    required: true,
    value: draft[name],
    error: problems[name],
    onChange: ({ target }) => change(name, target.value),
  });

  const footer = (
    <>
      <Button variant="outline" color="gray" size="md" onClick={onClose}>
        {formatMessage({ id: 'ui.cancel' })}
      </Button>
      <Button type="submit" form={id} color="green" size="md" loading={form.pending}>
        {formatMessage({ id: `posts.${verb}.submit` })}
      </Button>
    </>
  );

  return (
    <Dialog
      title={formatMessage({ id: `posts.${verb}` })}
      footer={footer}
      closeOnBackdrop={false}
      onClose={onClose}
    >
      <Stack
        as="form"
        id={id}
        ref={element}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          form.submit();
        }}
      >
        <Notice role="note">{formatMessage({ id: `posts.${verb}.review` })}</Notice>
        <PhotosField form={form} />
        <Row $columns="1fr 1fr">
          <TextField {...bind('title')} maxLength={MAX_LENGTH.title} autoComplete="off" />
          <SelectField {...bind('category')}>
            <option value="" disabled>
              {formatMessage({ id: 'field.category.choose' })}
            </option>
            <CategoryOptions />
          </SelectField>
        </Row>
        {/* No maxLength, which would cut a pasted text in silence: the server's refusal keeps all of it. */}
        <TextArea {...bind('description')} rows={4} hint={formatMessage({ id: 'field.description.hint' })} />
        <Row $columns={towns.length > 0 ? '1fr 1fr' : '2fr 3fr 3fr'}>
          <TextField {...bind('postal_code')} maxLength={MAX_LENGTH.postalCode} autoComplete="postal-code" />
          {towns.length > 0 && (
            <SelectField
              label={formatMessage({ id: 'field.towns' })}
              value={towns.includes(draft.city) ? draft.city : ''}
              onChange={({ target }) => change('city', target.value)}
            >
              <option value="" disabled>
                {formatMessage({ id: 'field.towns.choose' })}
              </option>
              {towns.toSorted(new Intl.Collator('fr').compare).map((town) => (
                <option key={town}>{town}</option>
              ))}
            </SelectField>
          )}
          <TextField {...bind('city')} maxLength={MAX_LENGTH.city} autoComplete="address-level2" />
          <TextField {...bind('country')} maxLength={MAX_LENGTH.country} autoComplete="country-name" />
        </Row>
      </Stack>
    </Dialog>
  );
}

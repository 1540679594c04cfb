import { MAX_LENGTH, type Site } from '@bouture/shared/contract';
import { Stack, TextArea, TextField, type BoundField, type DraftForm } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { PictureField } from '../editor/picture-field';
import { ColorField } from './color-field';
import type { SiteValues } from './site-values';

const LEGAL_FIELDS = [
  ['legal_publisher', 4],
  ['legal_director', 2],
  ['legal_host', 3],
  ['legal_controller', 3],
  ['legal_retention', 2],
] as const;

const Heading = styled.h2`
  font-size: var(--text-xl);
`;

const Note = styled.p`
  color: var(--color-ink-soft);
  font-size: var(--text-sm);
`;

function Group({ name, children }: { name: 'look' | 'legal' | 'texts'; children: ReactNode }): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <Stack $gap={5} role="group" aria-labelledby={`site-${name}`}>
      <Stack $gap={1}>
        <Heading id={`site-${name}`}>{formatMessage({ id: `site.group.${name}` })}</Heading>
        <Note>{formatMessage({ id: `site.group.${name}.note` })}</Note>
      </Stack>
      {children}
    </Stack>
  );
}

export function SiteFields({ form, site }: { form: DraftForm<SiteValues>; site: Site }): ReactElement {
  const { formatMessage } = useIntl();
  const control = (name: keyof SiteValues): BoundField & { label: string } => ({
    ...form.field(name),
    label: formatMessage({ id: `site.${name}` }),
  });
  const longText = (text: 'about' | 'privacy', language: 'fr' | 'en'): ReactElement => {
    const field = control(`${text}_${language}`);
    const length = { count: Array.from(field.value).length, max: MAX_LENGTH[text] };
    return <TextArea {...field} rows={6} hint={formatMessage({ id: 'editor.length' }, length)} />;
  };

  return (
    <Stack $gap={7}>
      <Group name="look">
        <TextField {...control('name')} autoComplete="off" />
        <TextField {...control('tagline_fr')} autoComplete="off" />
        <TextField {...control('tagline_en')} autoComplete="off" />
        <PictureField
          editor={form}
          stored={site.logo ?? ''}
          words={{
            label: 'site.image',
            hint: 'site.image.hint',
            remove: 'site.image.remove',
            restore: 'site.image.restore',
          }}
        />
        <ColorField field={form.field('color')} saved={site.color} />
        <TextField
          {...control('contact_email')}
          type="email"
          hint={formatMessage({ id: 'site.contact_email.hint' })}
          autoComplete="off"
        />
      </Group>
      <Group name="legal">
        {LEGAL_FIELDS.map(([name, rows]) => (
          <TextArea
            key={name}
            {...control(name)}
            rows={rows}
            hint={formatMessage({ id: `site.${name}.hint` })}
          />
        ))}
      </Group>
      <Group name="texts">
        {longText('about', 'fr')}
        {longText('about', 'en')}
        {longText('privacy', 'fr')}
        {longText('privacy', 'en')}
      </Group>
    </Stack>
  );
}

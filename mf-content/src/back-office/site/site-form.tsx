import type { Site } from '@bouture/shared/contract';
import { useApi, useNotify } from '@bouture/shared/runtime';
import { ConflictNotice, toFormData, useEditForm, type FormValue, type SavedField } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { EditorFrame } from '../editor/editor-frame';
import { SiteFields } from './site-fields';
import { valuesOf, type SiteValues } from './site-values';

export function SiteForm({ site, onSite }: { site: Site; onSite: (site: Site) => void }): ReactElement {
  const { formatMessage } = useIntl();
  const api = useApi();
  const notify = useNotify();
  const form = useEditForm<SiteValues, Site>({
    kind: 'site',
    subject: 'site',
    required: ['name', 'color'],
    item: site,
    valuesOf,
    read: () => api.get('/site'),
    write({ image, ...texts }, version) {
      const logo = image instanceof File ? { image } : { remove_image: String(image === '') };
      return api.post('/site?_method=PUT', toFormData({ ...texts, ...logo, updated_at: version }));
    },
    onItem: onSite,
    onDone: () => notify({ type: 'success', message: formatMessage({ id: 'site.saved' }) }),
  });

  function describe(name: keyof SiteValues, value: FormValue): SavedField {
    const label = formatMessage({ id: `site.${name}` });
    const text = value as string;
    return name === 'image' ? { label, pictures: text ? [text] : [] } : { label, text };
  }

  return (
    <EditorFrame form={form} submitLabel="editor.save">
      <SiteFields form={form} site={site} />
      <ConflictNotice form={form} describe={describe} />
    </EditorFrame>
  );
}

import { Navigate, useParams } from '@bouture/shared/router';
import { ButtonLink, ErrorState, NotFound, Page, Skeleton } from '@bouture/shared/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NEW, officePath, type Editable, type Kind } from '../kind';
import { EditorForm } from './editor-form';
import { useEditor, type Editor } from './use-editor';

interface ItemEditorProps<Item> {
  kind: Kind<Item>;
  /** The kind's own fields. */
  children: (editor: Editor) => ReactNode;
}

function EditorPage<Item extends Editable>({
  kind,
  id,
  children,
}: ItemEditorProps<Item> & { id: string }): ReactElement {
  const { formatMessage } = useIntl();
  const editor = useEditor(kind, id);
  const { draft, saved } = editor;
  if (editor.done) return <Navigate to={officePath(kind)} replace />;
  if (!draft && saved.gone) return <NotFound />;

  const back = (
    <ButtonLink to={officePath(kind)} variant="text" color="green" icon={<ArrowLeft />}>
      {formatMessage({ id: `office.${kind.name}.back` })}
    </ButtonLink>
  );
  return (
    <Page
      narrow
      title={formatMessage({ id: `office.${kind.name}.${id === NEW ? 'new' : 'edit'}` })}
      actions={back}
    >
      {draft && (
        <EditorForm name={kind.name} editor={editor} draft={draft}>
          {children(editor)}
        </EditorForm>
      )}
      {!draft &&
        (saved.error ? (
          <ErrorState message={saved.error.message} onRetry={saved.reload} />
        ) : (
          <Skeleton height="52rem" />
        ))}
    </Page>
  );
}

/** A page rather than a dialog, so that neither Escape nor a stray click closes it. */
export function ItemEditor<Item extends Editable>(props: ItemEditorProps<Item>): ReactElement {
  const { id = NEW } = useParams();
  // Anything but digits could steer the call to another path.
  if (id !== NEW && !/^\d+$/.test(id)) return <NotFound />;
  return <EditorPage key={id} id={id} {...props} />;
}

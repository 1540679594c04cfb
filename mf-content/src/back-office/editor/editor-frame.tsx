import { Button, Cluster, DraftStatus, Notice, Panel, Stack, type DraftForm } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Fields } from '../kind';

export type SubmitLabel = 'editor.publish' | 'editor.save';

interface EditorFrameProps<Values> {
  form: DraftForm<Values>;
  submitLabel: SubmitLabel;
  children: ReactNode;
}

/** A form's panel, with its refusal, its button and the state of its draft. */
export function EditorFrame<Values extends Fields>({
  form,
  submitLabel,
  children,
}: EditorFrameProps<Values>): ReactElement {
  const { formatMessage } = useIntl();
  const { error } = form;
  return (
    <Panel>
      <form {...form.props}>
        <Stack $gap={5}>
          {children}
          {error && (
            <Notice tone="error" title={formatMessage({ id: 'editor.refused' })}>
              {Object.keys(error.errors).length > 0
                ? formatMessage({ id: 'editor.checkFields' })
                : error.message}
            </Notice>
          )}
          <Cluster>
            <Button type="submit" color="green" size="lg" loading={form.pending}>
              {formatMessage({ id: submitLabel })}
            </Button>
          </Cluster>
          <DraftStatus form={form} />
        </Stack>
      </form>
    </Panel>
  );
}

import { MAX_LENGTH } from '@bouture/shared/contract';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { LineField, LongField } from '../editor/fields';
import { ItemEditor } from '../editor/item-editor';
import { withOfficeMessages } from '../with-office-messages';
import { EVENT_KIND } from './event-kind';
import { TimeZoneField } from './time-zone-field';

const Row = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--space-5) var(--space-4);
`;

const DAY = { type: 'date', min: '2000-01-01', max: '2099-12-31' } as const;

function EventEditorPage(): ReactElement {
  const { formatMessage } = useIntl();
  const emailHint = formatMessage({ id: 'field.organizer_email.hint' });
  return (
    <ItemEditor kind={EVENT_KIND}>
      {(editor) => (
        <>
          <LineField editor={editor} name="title" />
          <Row>
            <LineField editor={editor} name="date" {...DAY} />
            <LineField editor={editor} name="time" type="time" />
          </Row>
          <Row>
            <LineField
              editor={editor}
              name="end_date"
              {...DAY}
              hint={formatMessage({ id: 'field.end_date.hint' })}
            />
            <LineField
              editor={editor}
              name="end_time"
              type="time"
              hint={formatMessage({ id: 'field.end_time.hint' })}
            />
          </Row>
          <TimeZoneField editor={editor} />
          <LineField editor={editor} name="location" />
          <Row>
            <LineField editor={editor} name="organized_by" />
            <LineField editor={editor} name="organizer_email" inputMode="email" hint={emailHint} />
          </Row>
          <LongField editor={editor} name="description" max={MAX_LENGTH.description} rows={8} />
        </>
      )}
    </ItemEditor>
  );
}

export default withOfficeMessages(EventEditorPage);

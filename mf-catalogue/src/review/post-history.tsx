import type { QueuedAnnounce } from '@bouture/shared/contract';
import { CardText, DateText, Notice, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { styled } from 'styled-components';

const Reason = styled.p`
  white-space: pre-line;
`;

/** What was held against a post before it came back for review. */
export function PostHistory({ of: post }: { of: QueuedAnnounce }): ReactNode {
  const { formatMessage } = useIntl();
  const { earlier_rejection_reason: reason, reports, reports_count: count } = post;
  return (
    <>
      {reason && (
        <Notice tone="warning" role="note" title={formatMessage({ id: 'review.rejectedBefore' })}>
          {formatMessage({ id: 'status.reason' }, { reason })}
        </Notice>
      )}
      {count > 0 && (
        <Notice tone="warning" role="note" title={formatMessage({ id: 'review.reports' }, { count })}>
          <Stack $gap={3}>
            {reports.map((report) => (
              <div key={report.id}>
                <CardText>
                  <FormattedMessage
                    id={`review.reports.${report.status}`}
                    values={{ date: <DateText value={report.created_at} /> }}
                  />
                </CardText>
                <Reason>{report.reason}</Reason>
              </div>
            ))}
            {count > reports.length && (
              <CardText>
                {formatMessage({ id: 'review.reports.more' }, { count: count - reports.length })}
              </CardText>
            )}
          </Stack>
        </Notice>
      )}
    </>
  );
}

import type { HistoryEntry } from '@bouture/shared/registry';
import { DateText, media, Stack } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { Disclosure } from './disclosure';
import { Remark, Rows, Subtitle } from './text-styles';

const ALWAYS_SHOWN = 3;

const Entry = styled.li`
  display: grid;
  align-items: baseline;
  gap: 0 var(--space-4);

  strong {
    font-weight: 650;
  }
  p + p {
    color: var(--color-ink-soft);
  }

  @media ${media.tablet} {
    grid-template-columns: 10rem minmax(0, 1fr);
  }
`;

/** The commands write their sentences in English; the line above each says it in the reader's language. */
function Entries({ entries }: { entries: HistoryEntry[] }): ReactNode {
  const { formatMessage } = useIntl();
  return (
    <Rows>
      {entries.map(({ at, action, who, via, what, reason }) => (
        <Entry key={`${at} ${what}`}>
          <Remark>
            <DateText value={at} dateStyle="medium" time />
          </Remark>
          <div>
            <p>
              <strong>{formatMessage({ id: 'history.action' }, { action })}</strong>{' '}
              {formatMessage({ id: `history.${via}` }, { who: <bdi key="who">{who}</bdi> })}
            </p>
            <p lang="en">{what}</p>
            {reason && (
              <p>
                {formatMessage({ id: 'history.reason' })}{' '}
                <bdi lang={via === 'automatic' ? 'en' : undefined}>{reason}</bdi>
              </p>
            )}
          </div>
        </Entry>
      ))}
    </Rows>
  );
}

export function History({ entries }: { entries: HistoryEntry[] }): ReactNode {
  const { formatMessage } = useIntl();
  const newestFirst = entries.toReversed();
  const older = newestFirst.slice(ALWAYS_SHOWN);
  return (
    <Stack $gap={2}>
      <Subtitle>{formatMessage({ id: 'history.title' })}</Subtitle>
      {entries.length === 0 ? (
        <Remark>{formatMessage({ id: 'history.empty' })}</Remark>
      ) : (
        <div>
          <Entries entries={newestFirst.slice(0, ALWAYS_SHOWN)} />
          {older.length > 0 && (
            <Disclosure label={formatMessage({ id: 'history.older' }, { count: older.length })}>
              <Entries entries={older} />
            </Disclosure>
          )}
        </div>
      )}
    </Stack>
  );
}

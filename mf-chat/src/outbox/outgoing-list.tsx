import { FileThumbnail, LinkedText } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { authorOf, type Voices } from '../parties';
import { Bubble, BubbleRow, Byline, sideOf } from '../thread/bubble';
import { Quote } from '../thread/quote';
import { nextToSend, type Queued } from './outgoing';
import { OutgoingStatus, type OutgoingActions } from './outgoing-status';

const List = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  margin-top: var(--space-2);
  padding: 0;
  list-style: none;

  > li > div {
    border: 1px dashed var(--color-line-strong);
    background: var(--color-surface);
  }
  img {
    width: 100%;
    aspect-ratio: 4 / 3;
    border-radius: var(--radius-md);
    object-fit: cover;
  }
`;

type Props = OutgoingActions & { queue: Queued[]; voices: Voices };

/** The pending bubbles, under the thread. */
export function OutgoingList({ queue, voices, ...actions }: Props): ReactNode {
  const intl = useIntl();
  const next = nextToSend(queue);
  return (
    <List aria-label={intl.formatMessage({ id: 'outbox.label' })}>
      {queue.map((queued) => {
        const [key, { text, replyTo, picture, state }] = queued;
        return (
          <BubbleRow key={key} data-side={sideOf(true)}>
            <Bubble>
              <Byline>
                <b>{intl.formatMessage({ id: 'party.you' })}</b>
                {state !== 'refused' && <span>{intl.formatMessage({ id: 'outbox.sending' })}</span>}
              </Byline>
              {replyTo && <Quote author={authorOf(replyTo, voices, intl)} content={replyTo.content} />}
              {picture && <FileThumbnail file={picture} fallback={<small>{picture.name}</small>} />}
              {text.trim() && (
                <p dir="auto">
                  <LinkedText text={text.trim()} />
                </p>
              )}
              <OutgoingStatus queued={queued} isNext={queued === next} {...actions} />
            </Bubble>
          </BubbleRow>
        );
      })}
    </List>
  );
}

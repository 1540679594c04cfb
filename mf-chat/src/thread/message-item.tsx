import type { Message } from '@bouture/shared/contract';
import { useLanguage } from '@bouture/shared/runtime';
import { excerpt, LinkedText } from '@bouture/shared/ui';
import { Reply } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { formatInstant } from '../dates';
import { authorOf, type Voices } from '../parties';
import { Bubble, BubbleRow, Byline, ReplyButton, sideOf } from './bubble';
import { MessagePicture, RemovedPicture } from './message-picture';
import { Quote } from './quote';

export interface MessageActions {
  voices: Voices;
  /** Absent when the reader cannot write. */
  onReply: ((message: Message) => void) | undefined;
}

export const MessageItem = memo(function MessageItem({
  message,
  voices,
  onReply,
}: MessageActions & { message: Message }): ReactNode {
  const intl = useIntl();
  const [language] = useLanguage();
  const { content, message_type, image_url, reply_message, created_at } = message;
  const own = message.sender_id === voices.userId;
  const author = authorOf(message, voices, intl);
  // A message fetched before its sender left still holds the path of the deleted picture.
  const picture = own || !voices.otherHasLeft ? image_url : null;
  const text = content ? excerpt(content) : intl.formatMessage({ id: 'message.picture' });

  return (
    <BubbleRow data-own={own} data-side={sideOf(own)}>
      <Bubble>
        <Byline>
          <b>{author}</b>
          <time dateTime={created_at}>{formatInstant(created_at, 'messageTime', language)}</time>
        </Byline>
        {reply_message && (
          <Quote author={authorOf(reply_message, voices, intl)} content={reply_message.content} />
        )}
        {picture && <MessagePicture path={picture} name={author} own={own && !voices.userName} />}
        {message_type === 'image' && !picture && <RemovedPicture />}
        {content && (
          <p dir="auto">
            <LinkedText text={content} />
          </p>
        )}
      </Bubble>
      {onReply && (
        <ReplyButton
          type="button"
          aria-label={intl.formatMessage({ id: 'message.replyTo' }, { text })}
          onClick={() => onReply(message)}
        >
          <Reply size={17} />
        </ReplyButton>
      )}
    </BubbleRow>
  );
});

import { PROFILE_PATH, type ApiAnswers } from '@bouture/shared/contract';
import { useSearchParams } from '@bouture/shared/router';
import type { Api } from '@bouture/shared/runtime';
import { Button, ButtonLink, Cluster, Notice, Page, Skeleton, Stack, withMessages } from '@bouture/shared/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAnswer } from '../use-answer';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

function sendAnswer(
  api: Api,
  { id, ...body }: Record<'id' | 'token' | 'answer', string>,
  signal: AbortSignal,
): Promise<ApiAnswers['POST /announces/:id/answer']> {
  return api.post(`/announces/${id}/answer`, body, { signal });
}

/** Opening the mail's link is the answer. */
function AnswerPage(): ReactNode {
  const { formatMessage } = useIntl();
  const [query, setQuery] = useSearchParams();
  const [token, answer] = [query.get('token') ?? '', query.get('answer') ?? ''];
  const id = String(Number(query.get('post')));
  const { data: post, loading, error, reload } = useAnswer(sendAnswer, { id, token, answer });
  const [given, other] = answer === 'yes' ? (['yes', 'no'] as const) : (['no', 'yes'] as const);

  return (
    <Page narrow title={formatMessage({ id: 'answer.title' })}>
      <Stack>
        {loading && <Skeleton height="3rem" />}
        {error && <Notice tone="error">{error.message}</Notice>}
        {post && !loading && !error && (
          <Notice tone="success">{formatMessage({ id: `answer.${given}` }, post)}</Notice>
        )}
        <Cluster>
          <ButtonLink to={PROFILE_PATH} color="green" size="md">
            {formatMessage({ id: 'answer.manage' })}
          </ButtonLink>
          {error && error.status !== 422 && (
            <Button variant="outline" color="green" size="md" onClick={reload}>
              {formatMessage({ id: 'ui.retry' })}
            </Button>
          )}
          {post && !error && (
            <Button
              variant="outline"
              color="green"
              size="md"
              paused={loading}
              onClick={() => setQuery({ post: id, answer: other, token }, { replace: true })}
            >
              {formatMessage({ id: `answer.rather.${other}` }, post)}
            </Button>
          )}
        </Cluster>
      </Stack>
    </Page>
  );
}

export default withMessages(AnswerPage, { fr, en });

import { Slot } from '@bouture/shared/runtime';
import { CardGrid, CardSkeleton, ErrorState, Skeleton, Stack, TitleRow } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** Another remote brings the whole section, its heading included. */
export function PostsSlot(): ReactElement {
  const intl = useIntl();
  const title = (
    <h2>
      <FormattedMessage id="profile.myPosts" />
    </h2>
  );
  return (
    <Slot
      name="profile.posts"
      loading={
        <Stack $gap={5}>
          <TitleRow>
            {title}
            <Skeleton height="2.75rem" />
          </TitleRow>
          <CardGrid>
            <CardSkeleton lines={4} />
            <CardSkeleton lines={4} />
            <CardSkeleton lines={4} />
          </CardGrid>
        </Stack>
      }
      failed={(retry) => (
        <Stack $gap={5}>
          {title}
          <ErrorState message={intl.formatMessage({ id: 'profile.myPosts.failed' })} onRetry={retry} />
        </Stack>
      )}
    />
  );
}

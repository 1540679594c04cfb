import { Slot } from '@bouture/shared/runtime';
import { CardGrid, CardSkeleton, ErrorState, Section } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** Another remote brings the whole section, its heading included. */
export function PostsSlot(): ReactElement {
  const intl = useIntl();
  const title = <FormattedMessage id="profile.myPosts" />;
  return (
    <Slot
      name="profile.posts"
      loading={
        <Section title={title}>
          <CardGrid>
            <CardSkeleton />
            <CardSkeleton />
            <CardSkeleton />
          </CardGrid>
        </Section>
      }
      failed={(retry) => (
        <Section title={title}>
          <ErrorState message={intl.formatMessage({ id: 'profile.myPosts.failed' })} onRetry={retry} />
        </Section>
      )}
    />
  );
}

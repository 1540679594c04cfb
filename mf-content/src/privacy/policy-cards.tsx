import { RETENTION, type Site } from '@bouture/shared/contract';
import { Paragraphs, Stack } from '@bouture/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ContactAddress } from '../contact/contact-address';
import { Lines } from '../lines';
import { contactLink } from './contact-link';
import { PolicyCard, type CardName } from './policy-card';

interface ListCardProps {
  name: Exclude<CardName, 'controller'>;
  /** A last item. */
  children?: ReactNode;
}

function ListCard({ name, children }: ListCardProps): ReactElement {
  const { formatMessage } = useIntl();
  return (
    <PolicyCard name={name}>
      <ul>
        {/* One bullet a line, so that a translator adds one without touching the code. */}
        {formatMessage({ id: `privacy.${name}.items` }, RETENTION)
          .split('\n')
          .map((item) => (
            <li key={item}>{item}</li>
          ))}
        {children}
      </ul>
    </PolicyCard>
  );
}

/** A policy that moderators wrote replaces the built-in rules. What the software keeps and counts is said anyway. */
export function PolicyCards({ written, legal }: { written: string; legal: Site['legal'] }): ReactElement {
  const { formatMessage } = useIntl();
  const stated = legal.retention || formatMessage({ id: 'privacy.retention.unstated' });
  return (
    <Stack $gap={5}>
      {!written && <ListCard name="guidelines" />}
      {written ? (
        <PolicyCard name="data">
          <Paragraphs text={written} />
        </PolicyCard>
      ) : (
        <ListCard name="data" />
      )}
      <PolicyCard name="controller">
        <Stack $gap={3}>
          <Lines>
            {legal.controller || legal.publisher || formatMessage({ id: 'privacy.controller.missing' })}
          </Lines>
          <ContactAddress />
          <p>{formatMessage({ id: 'privacy.controller.rights' }, { link: contactLink })}</p>
        </Stack>
      </PolicyCard>
      <ListCard name="retention">
        <Lines as="li">{formatMessage({ id: 'privacy.retention.backups' }, { stated })}</Lines>
      </ListCard>
      <ListCard name="counts" />
      {!written && <ListCard name="rights" />}
      {!written && <ListCard name="sustainability" />}
    </Stack>
  );
}

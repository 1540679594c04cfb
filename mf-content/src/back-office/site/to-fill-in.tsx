import type { Site } from '@bouture/shared/contract';
import { Notice } from '@bouture/shared/ui';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { valuesOf } from './site-values';

const NEEDED = [
  'contact_email',
  'legal_publisher',
  'legal_director',
  'legal_host',
  'legal_controller',
  'legal_retention',
] as const;

/** Where one language is written and the other is not, readers of the other get the built-in text. */
const TRANSLATIONS = [
  ['about_fr', 'about_en'],
  ['privacy_fr', 'privacy_en'],
] as const;

const List = styled.ul`
  padding-inline-start: 1.1em;
`;

/** What the saved site lacks to be open to the public. */
export function ToFillIn({ site }: { site: Site }): ReactElement {
  const { formatMessage } = useIntl();
  const values = valuesOf(site);
  const begun = TRANSLATIONS.filter((pair) => pair.some((name) => values[name]));
  const missing = [...NEEDED, ...begun.flat()].filter((name) => !values[name]);

  if (missing.length === 0)
    return (
      <Notice tone="success" role="note">
        {formatMessage({ id: 'site.complete' })}
      </Notice>
    );
  return (
    <Notice tone="warning" role="note" title={formatMessage({ id: 'site.toFillIn' })}>
      <List>
        {missing.map((name) => (
          <li key={name}>{formatMessage({ id: `site.${name}` })}</li>
        ))}
      </List>
    </Notice>
  );
}

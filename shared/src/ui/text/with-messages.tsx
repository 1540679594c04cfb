import type { ComponentType, ReactNode } from 'react';
import { IntlProvider, useIntl } from 'react-intl';
import type { Language } from '../../contract';

/**
 * Adds a feature's own messages to its remote's. They travel in the feature's chunk, in both languages,
 * so that a page which does not show the feature never downloads them.
 */
export function withMessages<Props extends object>(
  Feature: ComponentType<Props>,
  own: Record<Language, Record<string, string>>,
): (props: Props) => ReactNode {
  return function WithMessages(props) {
    const { locale, messages } = useIntl();
    const all = { ...messages, ...own[locale as Language] } as typeof messages;
    return (
      <IntlProvider locale={locale} messages={all}>
        <Feature {...props} />
      </IntlProvider>
    );
  };
}

import { useLanguage } from '@bouture/shared/runtime';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { styled } from 'styled-components';
import { media } from '../layout/media';

const Group = styled.div`
  display: inline-flex;
  flex: none;
  padding: 3px;
  border-radius: var(--radius-full);
  background: var(--color-paper-deep);

  button {
    width: 2.375rem;
    height: 1.875rem;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    color: var(--color-ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;

    @media ${media.touch} {
      width: 2.75rem;
      height: 2.75rem;
    }
  }

  [aria-pressed='true'] {
    border: 1px solid var(--color-line-strong);
    background: var(--color-surface);
    color: var(--color-leaf);
  }
`;

// Each language is named in itself, for the visitor who cannot read the current one.
const NAMES = [
  ['fr', 'Français'],
  ['en', 'English'],
] as const;

export function LanguageToggle({ className }: { className?: string }): ReactElement {
  const intl = useIntl();
  const [current, setLanguage] = useLanguage();
  return (
    <Group role="group" aria-label={intl.formatMessage({ id: 'ui.language' })} className={className}>
      {NAMES.map(([language, name]) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-label={name}
          aria-pressed={language === current}
          onClick={() => setLanguage(language)}
        >
          {language.toUpperCase()}
        </button>
      ))}
    </Group>
  );
}

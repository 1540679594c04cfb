import { brokenPasswordRules, PASSWORD_LENGTH, type PasswordRule } from '@bouture/shared/contract';
import { VisuallyHidden, type MessageId } from '@bouture/shared/ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormattedMessage } from 'react-intl';
import { styled } from 'styled-components';

const ITEMS: [MessageId, PasswordRule[]][] = [
  ['password.checklist.length', ['tooShort', 'tooLong']],
  ['password.checklist.capital', ['capital']],
  ['password.checklist.digit', ['digit']],
  ['password.checklist.lowercase', ['lowercase']],
  ['password.checklist.special', ['special']],
];

const List = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding: 0;
  color: var(--color-ink-soft);
  font-size: var(--text-xs);

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  [data-met='true'] {
    color: var(--color-success);
  }
`;

/** The rules of a new password, ticked as they are met. */
export function PasswordChecklist({ id, password }: { id: string; password: string }): ReactElement {
  const broken = brokenPasswordRules(password);
  return (
    <List id={id}>
      {ITEMS.map(([message, rules]) => {
        const met = !rules.some((rule) => broken.includes(rule));
        return (
          <li key={message} data-met={met}>
            {met ? <CircleCheck size={14} /> : <Circle size={14} />}
            <FormattedMessage id={message} values={PASSWORD_LENGTH} />{' '}
            {met && (
              <VisuallyHidden>
                <FormattedMessage id="password.checklist.met" />
              </VisuallyHidden>
            )}
          </li>
        );
      })}
    </List>
  );
}

import { withMessages } from '@bouture/shared/ui';
import type { ComponentType } from 'react';
import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };

export function withOfficeMessages(Page: ComponentType): ComponentType {
  return withMessages(Page, { fr, en });
}

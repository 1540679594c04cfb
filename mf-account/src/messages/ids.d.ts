import type kit from '@bouture/shared/ui/messages/fr.json';
import type member from '../member/messages/fr.json';
import type moderation from '../moderation/messages/fr.json';
import type password from '../password/messages/fr.json';
import type profile from '../profile/messages/fr.json';
import type settings from '../settings/messages/fr.json';
import type unsubscribe from '../unsubscribe/messages/fr.json';
import type verification from '../verification/messages/fr.json';
import type own from './fr.json';

// An id that has no message does not compile.
declare global {
  namespace FormatjsIntl {
    interface Message {
      ids:
        | keyof typeof own
        | keyof typeof kit
        | keyof typeof member
        | keyof typeof moderation
        | keyof typeof password
        | keyof typeof profile
        | keyof typeof settings
        | keyof typeof unsubscribe
        | keyof typeof verification;
    }
  }
}

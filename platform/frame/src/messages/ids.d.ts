import type kit from '@bouture/shared/ui/messages/fr.json';
import type releases from '../releases/messages/fr.json';
import type own from './fr.json';

// An id that has no message does not compile.
declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: keyof (typeof own & typeof kit & typeof releases);
    }
  }
}

import type kit from '@bouture/shared/ui/messages/fr.json';
import type about from '../about/messages/fr.json';
import type backOffice from '../back-office/messages/fr.json';
import type site from '../back-office/site/messages/fr.json';
import type legal from '../legal/messages/fr.json';
import type privacy from '../privacy/messages/fr.json';
import type own from './fr.json';

// An id that has no message does not compile.
declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: keyof (typeof own &
        typeof kit &
        typeof about &
        typeof backOffice &
        typeof site &
        typeof legal &
        typeof privacy);
    }
  }
}

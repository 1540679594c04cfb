import type kit from '@bouture/shared/ui/messages/fr.json';
import type alerts from '../alerts/messages/fr.json';
import type availability from '../availability/messages/fr.json';
import type details from '../details/messages/fr.json';
import type tools from '../details/tools/messages/fr.json';
import type map from '../map/messages/fr.json';
import type myPosts from '../my-posts/messages/fr.json';
import type oldPosts from '../old-posts/messages/fr.json';
import type plants from '../plants/messages/fr.json';
import type review from '../review/messages/fr.json';
import type own from './fr.json';

// An id that has no message does not compile.
declare global {
  namespace FormatjsIntl {
    interface Message {
      ids: keyof (typeof own &
        typeof kit &
        typeof availability &
        typeof details &
        typeof tools &
        typeof myPosts &
        typeof plants &
        typeof alerts &
        typeof map &
        typeof oldPosts &
        typeof review);
    }
  }
}

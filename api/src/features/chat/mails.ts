import type { NamedLetter } from '../../services/mail/mail';

interface Unread {
  /** Undefined for a member who has left. */
  sender: string | undefined;
  plant: string;
  count: number;
  conversationUrl: string;
  unsubscribe: string;
}

/** It quotes no message: those stay on the site, where their reader can block and report. */
export function unreadMail({ sender, plant, count, conversationUrl: url, unsubscribe }: Unread): NamedLetter {
  const isOne = count === 1;
  return (siteName) => ({
    fr: {
      subject: `${isOne ? 'Nouveau message' : 'Nouveaux messages'} à propos de «\u00a0${plant}\u00a0»`,
      paragraphs: [
        `${sender ?? 'Un ancien membre'} vous a envoyé ${isOne ? 'un message' : `${count} messages`} sur ${siteName}, à propos de «\u00a0${plant}\u00a0».`,
        `Pour ne plus recevoir ces e-mails\u00a0:\n${unsubscribe}`,
      ],
      unsubscribe,
      link: { label: 'Ouvrir la conversation', url },
    },
    en: {
      subject: `${isOne ? 'New message' : 'New messages'} about “${plant}”`,
      paragraphs: [
        `${sender ?? 'A former member'} sent you ${isOne ? 'a message' : `${count} messages`} on ${siteName}, about “${plant}”.`,
        `To stop these emails:\n${unsubscribe}`,
      ],
      unsubscribe,
      link: { label: 'Open the conversation', url },
    },
  });
}

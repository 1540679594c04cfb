import { hydrangea } from '../art/plants/hydrangea';
import { redMaple } from '../art/plants/maple';
import { lavender } from '../art/plants/woody-herbs';
import { garden } from '../art/scenes/garden';
import { rootingJars } from '../art/scenes/rooting-jars';
import { typeset } from './typography';

export interface DemoMessage {
  /** A member's key. */
  from: string;
  content: string;
  minutesAgo: number;
  /** The index of the quoted message in the same conversation. */
  replyTo?: number;
  picture?: () => string;
}

export interface DemoConversation {
  /** The announcement's title. */
  announce: string;
  /** The key of the member who wrote to its owner. */
  creator: string;
  messages: DemoMessage[];
}

const CONVERSATIONS: DemoConversation[] = [
  {
    announce: 'Érable du Japon',
    creator: 'camille',
    messages: [
      {
        from: 'camille',
        minutesAgo: 1260,
        content: 'Bonjour Noah ! Votre érable est magnifique. Est-il toujours disponible ?',
      },
      {
        from: 'camille',
        minutesAgo: 1258,
        content: "Mon balcon est orienté à l'est, pensez-vous qu'il s'y plairait ?",
      },
      {
        from: 'noah',
        minutesAgo: 1215,
        content: 'Bonjour Camille, oui, il attend toujours son nouveau jardin.',
      },
      {
        from: 'noah',
        minutesAgo: 1213,
        replyTo: 1,
        content: "C'est l'idéal : le soleil du matin, et de l'ombre ensuite.",
      },
      {
        from: 'noah',
        minutesAgo: 1205,
        content: 'Le voici au jardin, entre la lavande et les hortensias.',
        picture: () => garden(2, [lavender, redMaple, hydrangea]),
      },
      {
        from: 'camille',
        minutesAgo: 1140,
        content: "Quelles couleurs ! Je l'adopte. Faut-il venir le chercher à Annecy ?",
      },
      {
        from: 'noah',
        minutesAgo: 1110,
        content:
          'Inutile, je peux le rapporter à Lyon la semaine prochaine. Je vous écris dès que je suis rentré.',
      },
    ],
  },
  {
    announce: 'Monstera deliciosa',
    creator: 'noah',
    messages: [
      {
        from: 'noah',
        minutesAgo: 48,
        content:
          'Bonjour Camille, à mon tour de craquer ! Votre monstera tiendrait-elle dans une petite voiture ?',
      },
      {
        from: 'camille',
        minutesAgo: 35,
        replyTo: 0,
        content: 'Oui, en rabattant un siège. Je nouerai les tiges pour protéger les feuilles.',
      },
      {
        from: 'camille',
        minutesAgo: 33,
        content: "J'ai aussi ces boutures qui ont bien raciné, si l'une d'elles vous tente.",
        picture: () => rootingJars(5),
      },
      {
        from: 'noah',
        minutesAgo: 12,
        content:
          "Avec plaisir pour celle aux feuilles violettes ! Je la prends quand je vous apporte l'érable ?",
      },
    ],
  },
];

export const demoConversations: DemoConversation[] = CONVERSATIONS.map((conversation) => ({
  ...conversation,
  messages: conversation.messages.map((message) => ({ ...message, content: typeset(message.content) })),
}));

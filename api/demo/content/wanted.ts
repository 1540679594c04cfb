import type { Listing } from './listings/listing';
import { typeset } from './typography';

export interface DemoWanted extends Omit<Listing, 'picture'> {
  /** Who has answered it with a plant, and what they wrote. The two have thanked each other. */
  answer?: { from: string; content: string };
}

const WANTED: DemoWanted[] = [
  {
    owner: 'margaux',
    title: 'Cherche une bouture de monstera',
    description: "Même toute petite : j'ai une fenêtre à l'est et beaucoup de patience.",
    category: 'Indoor Plants',
    city: 'Villeurbanne',
    postal_code: '69100',
    daysAgo: 2,
  },
  {
    owner: 'yanis',
    title: 'Framboisiers pour un jardin partagé',
    description: 'Nous viendrions déterrer vos drageons nous-mêmes, un samedi.',
    category: 'Outdoor Plants',
    city: 'Nantes',
    postal_code: '44000',
    daysAgo: 6,
  },
  {
    owner: 'helene',
    title: 'Un pied de verveine citronnelle',
    description: "La mienne n'a pas passé l'hiver, et les tisanes me manquent.",
    category: 'Herb Garden',
    city: 'Toulouse',
    postal_code: '31000',
    daysAgo: 11,
  },
  {
    owner: 'awa',
    title: 'Papyrus pour une salle de classe',
    description: 'Mes élèves aimeraient voir pousser des racines dans un bocal.',
    category: 'Indoor Plants',
    city: 'Clermont-Ferrand',
    postal_code: '63000',
    daysAgo: 16,
    answer: { from: 'lucien', content: "J'en ai trois têtes dans l'eau. Je vous les dépose à l'école ?" },
  },
];

export const demoWanted = WANTED.map((post) => ({
  ...post,
  kind: 'wanted' as const,
  country: 'France',
  description: typeset(`${post.description}\nAnnonce de démonstration.`),
}));

/** By the members' keys. */
export const demoAlerts = [{ member: 'camille', q: 'pivoine', near: 'Lyon 69004', radius_km: 25 }];

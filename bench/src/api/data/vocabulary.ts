// Each list runs from the most frequent to the least.
import type { Category } from '@bouture/shared/contract';

const list = (text: string): string[] => text.split(/,\s+/);

export const PLANTS: Record<Category, string[]> = {
  'Indoor Plants': list(`Monstera, Pothos, Pilea, Misère, Chlorophytum, Ficus, Philodendron, Calathea,
    Fougère de Boston, Bégonia, Dracaena, Papyrus, Yucca, Caoutchouc`),
  'Outdoor Plants': list(`Laurier, Érable du Japon, Bambou, Figuier, Framboisier, Lierre, Noisetier, Olivier,
    Buis, Chèvrefeuille, Groseillier, Vigne`),
  'Succulents & Cacti': list('Aloès, Cactus, Joubarbe, Echeveria, Arbre de jade, Sedum, Kalanchoé, Agave'),
  'Herb Garden': list('Menthe, Basilic, Romarin, Thym, Ciboulette, Sauge, Mélisse, Verveine, Estragon'),
  'Flowering Plants': list('Géranium, Rosier, Hortensia, Iris, Dahlia, Lavande, Œillet, Pivoine, Muguet'),
  'Rare & Exotic Species': list('Orchidée, Alocasia, Bananier, Anthurium, Oiseau de paradis, Népenthès'),
};

export const FORMS = list(
  'Bouture de, Jeune, Plant de, Pied de, Beau, Rejet de, Semis de, Grand, Petit, Lot de',
);

export const SENTENCES = [
  'À venir chercher sur place, plutôt le soir.',
  'La plante est en bonne santé et bien racinée.',
  'Je la donne avec son pot.',
  'Arrosage une fois par semaine, pas davantage.',
  'Entretien facile, idéal pour débuter.',
  'Je déménage et ne peux pas tout emporter.',
  'Rempotée au printemps dans du terreau neuf.',
  'Échange possible contre des graines.',
  'Elle mesure une trentaine de centimètres.',
  'Quelques feuilles abîmées, rien de grave.',
  'Disponible le week-end, près de la gare.',
  'Attention, elle est toxique pour les chats.',
  'Cultivée sans engrais ni traitement.',
  'Prévoir un sac ou un carton pour le transport.',
  'Elle vient de chez ma grand-mère.',
  'Merci de m’écrire avant de passer !',
];

/** A post has one sentence of one side, so each word is in a sixth of the posts and never meets the other side. */
export const SIDES = {
  indoors: {
    radiateur: 'À tenir loin du radiateur.',
    appartement: 'Parfaite en appartement.',
    voilage: 'Elle se plaît derrière un voilage.',
  },
  outdoors: {
    potager: 'Elle poussait au bord du potager.',
    paillage: 'Un paillage lui suffit en hiver.',
    jardinière: 'En jardinière, elle ne craint pas le gel.',
  },
};

export const COMMON_WORDS = list('bouture, plante, pot, arrosage, facile, santé, terreau, graines, monstera');

export const UNCOMMON_SHARE = 0.003;
export const UNCOMMON_WORDS =
  list(`panaché, retombant, marcotté, greffé, bicolore, pourpre, parfumé, mellifère,
  remontant, tapissant, duveteux, argenté`);

export const RARE_ONE_IN = 10_000;
export const RARE_WORDS =
  list(`obliqua, spiritus, warocqueanum, melanochrysum, gloriosum, verrucosum, billietiae,
  clarinervium, crystallinum, ferox, pavonina, titanum, welwitschia, ariocarpus, dioscorea, stephania, albuca,
  boophone, trachyandra, pseudolithos`);

const SYLLABLES = list('ba, bel, ca, cho, da, fleu, gi, jo, la, lu, ma, mi, no, pi, ri, ro, sa, ti, va, zé');

/** These words stand for the long tail of varieties, first names and misspellings. */
export const NAMES = SYLLABLES.flatMap((first) =>
  SYLLABLES.flatMap((second) =>
    SYLLABLES.flatMap((third) => ['', 'ne', 'tte', 'lle', 'che'].map((end) => first + second + third + end)),
  ),
);

export const FIRST_NAMES = list(
  'Camille, Léa, Noah, Inès, Louis, Chloé, Jules, Maëlle, Hugo, Zoé, Yanis, Agnès',
);

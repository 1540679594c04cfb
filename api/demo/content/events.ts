import { alocasia } from '../art/plants/alocasia';
import { aloe } from '../art/plants/aloe';
import { anthurium } from '../art/plants/anthurium';
import { columnCactus, pricklyPear } from '../art/plants/cactus';
import { calathea } from '../art/plants/calathea';
import { chives } from '../art/plants/chives';
import { fern } from '../art/plants/fern';
import { pinkGeranium, redGeranium } from '../art/plants/geranium';
import { hydrangea } from '../art/plants/hydrangea';
import { jade } from '../art/plants/jade';
import { basil, mint } from '../art/plants/leafy-herbs';
import { goldenMaple } from '../art/plants/maple';
import { monstera, variegatedMonstera } from '../art/plants/monstera';
import { pinkOrchid, whiteOrchid } from '../art/plants/orchid';
import { pilea } from '../art/plants/pilea';
import { lemonTree } from '../art/plants/potted-trees';
import { rubberPlant } from '../art/plants/rubber-plant';
import { snakePlant } from '../art/plants/snake-plant';
import { spiderPlant } from '../art/plants/spider-plant';
import { strawberry } from '../art/plants/strawberry';
import { strelitzia } from '../art/plants/strelitzia';
import { sunflower } from '../art/plants/sunflower';
import { tradescantia } from '../art/plants/trailing';
import { tulips } from '../art/plants/tulips';
import { lavender, rosemary } from '../art/plants/woody-herbs';
import { garden } from '../art/scenes/garden';
import { marketStall } from '../art/scenes/market-stall';
import { pottingTable } from '../art/scenes/potting-table';
import { rootingJars } from '../art/scenes/rooting-jars';
import { shelves } from '../art/scenes/shelves';
import { sowing } from '../art/scenes/sowing';
import { swapTable } from '../art/scenes/swap-table';
import { watering } from '../art/scenes/watering';
import { typeset } from './typography';

export interface DemoEvent {
  title: string;
  description: string;
  /** From the day of seeding; negative for a past event. */
  inDays: number;
  /** HH:MM, in the event's time zone. */
  time: string;
  end?: { inDays: number; time: string };
  time_zone: string;
  location: string;
  organized_by: string;
  organizer_email: string;
  picture: () => string;
}

const EVENTS: Omit<DemoEvent, 'time_zone'>[] = [
  {
    title: 'Grande donnerie de plantes',
    description:
      'Apportez vos boutures, vos semis et vos plantes devenues trop grandes : elles trouveront un foyer. Pensez à les étiqueter. Les mains vides sont les bienvenues, car tout se donne sans contrepartie.',
    inDays: 3,
    time: '14:00',
    location: 'Place Sathonay, Lyon',
    organized_by: 'Les Pouces verts des pentes',
    organizer_email: 'pouces-verts@example.org',
    picture: () => marketStall(0, [pilea, monstera, redGeranium], [fern, lavender]),
  },
  {
    title: 'Atelier bouturage pour débutants',
    description:
      'Où couper, dans quoi faire raciner, quand rempoter : une heure et demie pour apprendre les bons gestes. Chacun repart avec trois boutures. Apportez un bocal, nous fournissons le reste.',
    inDays: 5,
    time: '18:30',
    end: { inDays: 5, time: '20:00' },
    location: 'Île de Nantes, Nantes',
    organized_by: "L'Atelier des racines",
    organizer_email: 'atelier-racines@example.org',
    picture: () => rootingJars(3),
  },
  {
    title: 'Clinique des plantes',
    description:
      'Feuilles tachées, tiges molles, petites bêtes ? Venez avec votre plante, emballée dans un sac, ou avec quelques photos. Nous cherchons la cause ensemble et vous repartez avec un plan de soins.',
    inDays: 8,
    time: '10:00',
    location: 'Quartier des Chartrons, Bordeaux',
    organized_by: 'SOS Feuilles jaunes',
    organizer_email: 'feuilles-jaunes@example.org',
    picture: () => watering(4, calathea),
  },
  {
    title: 'Graines à donner',
    description:
      "Donnez vos graines de fleurs et de légumes, ou venez en adopter, en sachets marqués de la variété et de l'année de récolte. Une table est réservée à l'initiation au semis, pour petits et grands.",
    inDays: 12,
    time: '09:30',
    location: 'Place Saint-Aubin, Toulouse',
    organized_by: 'La Grainothèque voyageuse',
    organizer_email: 'grainotheque@example.org',
    picture: () => sowing(2),
  },
  {
    title: 'Rempotage entre voisins',
    description:
      'Rempotez sans salir votre cuisine ! Terreau, outils et pots de récupération sont mis en commun. Deux plantes par personne, pour que tout le monde trouve une place autour de la table.',
    inDays: 16,
    time: '15:00',
    location: 'Quartier de Wazemmes, Lille',
    organized_by: 'Le Collectif du terreau',
    organizer_email: 'collectif-terreau@example.org',
    picture: () => pottingTable(3, snakePlant),
  },
  {
    title: 'Rencontre autour des cactus',
    description:
      'Collectionneurs et curieux offrent leurs rejets et leurs semis, et partagent leurs recettes de substrat. Une démonstration de greffe ouvre la rencontre. Prévoyez une cagette et des gants.',
    inDays: 20,
    time: '11:00',
    location: 'Cours Julien, Marseille',
    organized_by: 'Les Amis des épines',
    organizer_email: 'amis-epines@example.org',
    picture: () => swapTable(1, [pricklyPear, columnCactus, aloe]),
  },
  {
    title: "Visite d'un jardin partagé",
    description:
      "Les jardiniers vous ouvrent leurs parcelles et expliquent le compost, le paillage et la récupération d'eau. La visite dure une heure et se termine par une tisane. Chaussures fermées conseillées.",
    inDays: 25,
    time: '10:30',
    location: 'Quartier de la Robertsau, Strasbourg',
    organized_by: 'Le Carré des voisins',
    organizer_email: 'carre-voisins@example.org',
    picture: () => garden(9, [chives, goldenMaple, rosemary]),
  },
  {
    title: "Composer sa jardinière d'aromatiques",
    description:
      "Apprenez à associer les herbes selon leur soif et votre exposition, puis plantez votre propre jardinière. Venez avec un contenant percé d'au moins 40 cm. Les enfants accompagnés sont les bienvenus.",
    inDays: 31,
    time: '17:00',
    location: 'Place des Lices, Rennes',
    organized_by: 'Persil et compagnie',
    organizer_email: 'persil@example.org',
    picture: () => pottingTable(0, basil),
  },
  {
    title: 'Soirée des plantes rares',
    description:
      'Alocasias, bégonias et monsteras panachées changent de mains, sans argent. Seules les boutures enracinées, sans parasites et issues de culture sont acceptées.',
    inDays: 38,
    time: '19:00',
    location: 'Quartier de Belleville, Paris',
    organized_by: 'Le Cercle des panachées',
    organizer_email: 'panachees@example.org',
    picture: () =>
      shelves(2, [anthurium, alocasia, whiteOrchid], [calathea, tradescantia, variegatedMonstera]),
  },
  {
    title: 'Marché des balcons fleuris',
    description:
      'Des particuliers donnent leurs plants en trop et partagent leurs astuces contre le vent et la sécheresse. Apportez une photo de votre balcon pour des conseils sur mesure.',
    inDays: 45,
    time: '09:00',
    end: { inDays: 46, time: '18:00' },
    location: 'Cours Saleya, Nice',
    organized_by: 'Balcons en fleurs',
    organizer_email: 'balcons@example.org',
    picture: () => marketStall(1, [pinkGeranium, lemonTree, tulips], [rosemary, strelitzia]),
  },
  {
    title: 'Les orchidées sans mystère',
    description:
      "Lire les racines, choisir ses écorces, relancer une floraison : deux heures de pratique autour du phalaenopsis. Apportez le vôtre, même s'il boude depuis des années.",
    inDays: 54,
    time: '16:00',
    location: 'Quartier des Beaux-Arts, Montpellier',
    organized_by: 'Le Club des hampes',
    organizer_email: 'club-hampes@example.org',
    picture: () => swapTable(4, [whiteOrchid, pinkOrchid, anthurium]),
  },
  {
    title: 'Petits jardiniers, premiers semis',
    description:
      "Les enfants de cinq à dix ans décorent un pot, sèment leurs graines et découvrent la vie du sol à la loupe. La présence d'un adulte est demandée, ainsi que des vêtements qui ne craignent rien.",
    inDays: 66,
    time: '14:30',
    location: 'Parc Paul-Mistral, Grenoble',
    organized_by: 'Graines de curieux',
    organizer_email: 'graines-curieux@example.org',
    picture: () => garden(4, [tulips, sunflower, strawberry]),
  },
  {
    title: 'Donnerie de quartier',
    description:
      'On dépose ce que l’on a en trop, on emporte ce qui plaît, sans contrepartie : un rendez-vous tout simple pour rencontrer les jardiniers du quartier. Les pots vides sont collectés pour les prochains ateliers.',
    inDays: -9,
    time: '15:30',
    location: 'Place du Ralliement, Angers',
    organized_by: 'La Cagette verte',
    organizer_email: 'cagette-verte@example.org',
    picture: () => marketStall(2, [mint, rubberPlant, jade], [hydrangea, spiderPlant]),
  },
  {
    title: 'Café des boutures',
    description:
      "On pose ses boutures sur la grande table, on raconte leur histoire et l'on choisit celles qu'on adopte, une tasse à la main. Entrée libre.",
    inDays: -24,
    time: '17:30',
    location: 'Place Émile-Zola, Dijon',
    organized_by: 'Un café, une feuille',
    organizer_email: 'cafe-feuille@example.org',
    picture: () => swapTable(3, [tradescantia, monstera, pilea]),
  },
];

export const demoEvents: DemoEvent[] = EVENTS.map((event) => ({
  ...event,
  time_zone: 'Europe/Paris',
  title: typeset(event.title),
  description: typeset(`${event.description}\nÉvénement de démonstration.`),
  organized_by: typeset(`${event.organized_by} (démo)`),
}));

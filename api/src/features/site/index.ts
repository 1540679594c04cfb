import { translated } from '../../http/language';
import type { Feature } from '../../services/feature';
import { publicIfIn } from '../../services/pictures/serving';
import { siteProfile } from '../../services/site/tables';
import { siteRoutes } from './routes';

export const siteFeature: Feature = {
  routes: [siteRoutes],
  labels: {
    tagline_fr: translated('Devise en français', 'Tagline in French'),
    tagline_en: translated('Devise en anglais', 'Tagline in English'),
    image: translated('Logo', 'Logo'),
    color: translated('Couleur principale', 'Main colour'),
    contact_email: translated('Adresse e-mail de contact', 'Contact email'),
    about_fr: translated('Présentation en français', 'About text in French'),
    about_en: translated('Présentation en anglais', 'About text in English'),
    privacy_fr: translated('Politique de confidentialité en français', 'Privacy policy in French'),
    privacy_en: translated('Politique de confidentialité en anglais', 'Privacy policy in English'),
    legal_publisher: translated('Éditeur', 'Publisher'),
    legal_director: translated('Direction de la publication', 'Director of publication'),
    legal_host: translated('Hébergeur', 'Host'),
    legal_controller: translated('Responsable du traitement', 'Data controller'),
    legal_retention: translated('Conservation des journaux et sauvegardes', 'Retention of logs and backups'),
    size: translated('Taille', 'Size'),
  },
  rules: {
    color: translated(
      'Indiquez un code hexadécimal, comme #1f4d36.',
      'Give a hexadecimal code, such as #1f4d36.',
    ),
    contrast: translated(
      'Cette couleur est trop claire\u00a0: son contraste avec le fond du site doit atteindre 4,5:1 pour que les textes restent lisibles. Choisissez-en une plus foncée.',
      'This colour is too light: its contrast with the site’s background must reach 4.5:1 for text to stay readable. Choose a darker one.',
    ),
  },
  personalData: {
    tables: {
      site_profile: {
        export: { leftOut: 'The site’s own content: its contact address is not tied to an account.' },
        deletion: { kept: 'For the same reason.' },
      },
    },
  },
  exposureOf: publicIfIn(siteProfile.picture),
};

import { translated } from '../../http/language';
import type { Feature } from '../../services/feature';
import { publicIfIn } from '../../services/pictures/serving';
import { eventEditingRoutes } from './editing-routes';
import { eventsRereading } from './rereading';
import { eventRoutes } from './routes';
import { events } from './tables';

export const eventsFeature: Feature = {
  routes: [eventRoutes, eventEditingRoutes],
  labels: {
    date: translated('Date', 'Date'),
    time: translated('Heure', 'Time'),
    end_date: translated('Date de fin', 'End date'),
    end_time: translated('Heure de fin', 'End time'),
    time_zone: translated('Fuseau horaire', 'Time zone'),
    location: translated('Lieu', 'Location'),
    organized_by: translated('Organisé par', 'Organised by'),
    organizer_email: translated('Adresse e-mail de contact', 'Contact email'),
  },
  personalData: {
    tables: {
      events: {
        export: { leftOut: 'The site’s own content: an organiser’s address is not tied to an account.' },
        deletion: { kept: 'For the same reason.' },
      },
    },
  },
  rereading: eventsRereading,
  exposureOf: publicIfIn(events.picture),
};

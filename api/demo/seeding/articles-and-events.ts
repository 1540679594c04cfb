import type { Database } from '../../src/database/database';
import { createArticle } from '../../src/features/articles/queries';
import { createEvent } from '../../src/features/events/queries';
import { DAY, fromNow } from '../../src/system/durations';
import { demoArticles, demoEvents } from '../content';
import { lookUp, type Pictures } from './look-up';
import { atWallClock } from './wall-clock';

export async function addArticlesAndEvents(tx: Database, pictures: Pictures): Promise<void> {
  for (const article of demoArticles) {
    await createArticle(tx, {
      ...article,
      picture: pictures.get(article),
      createdAt: fromNow(-article.daysAgo * DAY),
    });
  }
  for (const event of demoEvents) {
    await createEvent(tx, {
      title: event.title,
      description: event.description,
      picture: lookUp(pictures, event),
      eventDate: atWallClock(event.time_zone, event.inDays, event.time),
      endDate: event.end ? atWallClock(event.time_zone, event.end.inDays, event.end.time) : null,
      timeZone: event.time_zone,
      location: event.location,
      organizedBy: event.organized_by,
      organizerEmail: event.organizer_email,
    });
  }
}

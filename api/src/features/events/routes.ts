import { EVENT_SORTS, eventPath, PAGE_SIZE } from '@bouture/shared/contract';
import { eventSchema } from '@bouture/shared/contract/schemas';
import { z } from 'zod';
import { found } from '../../http/api-error';
import { idParams, optional } from '../../http/fields';
import { linkNext, pageQuery } from '../../http/paging';
import type { Routes } from '../../services/feature';
import { searchQuery } from '../../services/search/query';
import { calendarFileName, calendarOf } from './calendar';
import { findEvent, findEventRow, listEvents } from './queries';

export const eventRoutes: Routes = (api, services, done) => {
  const { db } = services;

  api.get(
    '/events',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Search the events: those to come or under way, soonest first, or all, latest first',
        querystring: pageQuery(PAGE_SIZE.events).extend({
          q: searchQuery,
          sort: optional(z.enum(EVENT_SORTS)),
        }),
        response: { 200: z.array(eventSchema) },
      },
    },
    async ({ query }, reply) => linkNext(reply, await listEvents(db, query)),
  );

  api.get(
    '/events/:id',
    {
      config: { access: 'public' },
      schema: { summary: 'One event', params: idParams, response: { 200: eventSchema } },
    },
    async ({ params }) => found(await findEvent(db, params.id)),
  );

  api.get(
    '/events/:id/calendar',
    {
      config: { access: 'public' },
      schema: {
        summary: 'One event, as an iCalendar file',
        params: idParams,
        response: { 200: { description: 'The file', content: { 'text/calendar': { schema: z.string() } } } },
      },
    },
    async ({ params }, reply) => {
      const event = found(await findEventRow(db, params.id));
      return reply
        .type('text/calendar; charset=utf-8')
        .header('content-disposition', `attachment; filename="${calendarFileName(event)}"`)
        .send(calendarOf(event, services.siteUrl() + eventPath(event.id)));
    },
  );

  done();
};

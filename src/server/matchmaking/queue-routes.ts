import { queueRequestSchema, ticketAnswerSchema } from '../../protocol/lobby.ts';
import { requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { LOBBY_TOPIC } from './matchmaker.ts';
import { handBackTicket, pictureOf, readTickets, renewTickets, takeTicket } from './tickets.ts';

export function queueRoutes(app: App, site: ServerContext, match: () => Promise<void>): void {
  const { db, bus, library, rates } = site;
  const response = { 200: ticketAnswerSchema };

  app.put(
    '/api/me/ticket',
    { schema: { summary: "Join a game's queue, or take its offer of bots", body: queueRequestSchema, response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      rates.spend(RATES.ticketsOfPerson, id);
      library.entry(request.body.game);
      await takeTicket(site, id, request.body);
      await match();
      bus.publish(LOBBY_TOPIC);
      const [ticket] = await readTickets(site, id);
      return { ticket: pictureOf(ticket) };
    },
  );

  app.get(
    '/api/me/ticket',
    { schema: { summary: "The caller's place in a queue, which asking keeps alive", response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      const tickets = await readTickets(site, id);
      await renewTickets(site, tickets);
      return { ticket: pictureOf(tickets[0]) };
    },
  );

  app.delete(
    '/api/me/ticket',
    { schema: { summary: 'Hand the ticket back, and learn whether it was matched', response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      const ticket = await handBackTicket(site, id);
      if (ticket) bus.publish(LOBBY_TOPIC);
      return { ticket: pictureOf(ticket) };
    },
  );
}

import { requirePerson } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { languageOf } from '../http/language.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { coalesced } from '../jobs/coalesced.ts';
import { LOBBY_TOPIC, makeMatches } from './matchmaker.ts';
import { joinQueue, leaveQueue, readTickets, renewTickets, ticketView } from './tickets.ts';

const MATCH_MS = 2_000;

export function queueRoutes(app: App, context: ServerContext): void {
  const { db, bus, library, rates, scheduler, log } = context;
  const match = coalesced(
    () => makeMatches(context),
    (err) => log.error({ err }, 'a queue could not be served'),
  );
  scheduler.every(MATCH_MS, match);

  route(app, 'PUT /api/me/ticket', async (request) => {
    const { id } = await requirePerson(db, request);
    rates.spend(RATES.ticketsOfPerson, id);
    library.entry(request.body.game);
    await joinQueue(context, id, request.body);
    await match();
    bus.publish(LOBBY_TOPIC);
    const [ticket] = await readTickets(context, id);
    return { ticket: ticketView(ticket, languageOf(request)) };
  });

  route(app, 'GET /api/me/ticket', async (request) => {
    const { id } = await requirePerson(db, request);
    const tickets = await readTickets(context, id);
    await renewTickets(context, tickets);
    return { ticket: ticketView(tickets[0], languageOf(request)) };
  });

  route(app, 'DELETE /api/me/ticket', async (request) => {
    const { id } = await requirePerson(db, request);
    const ticket = await leaveQueue(context, id);
    if (ticket) bus.publish(LOBBY_TOPIC);
    return { ticket: ticketView(ticket, languageOf(request)) };
  });
}

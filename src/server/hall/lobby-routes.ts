import * as z from 'zod';
import {
  listedTableSchema,
  lobbyLineRequestSchema,
  lobbySchema,
  pageOf,
  queueRequestSchema,
  ticketAnswerSchema,
} from '../../protocol/lobby.ts';
import { credentialsOf, requireCaller } from '../accounts/identity.ts';
import { RATES } from '../http/rates.ts';
import type { App, Site } from '../site.ts';
import { LiveLobby } from './live-lobby.ts';
import { listedTables, readLobby } from './lobby.ts';
import { sayInLobby } from './lobby-chat.ts';
import { LOBBY_TOPIC } from './matchmaker.ts';
import { cursorSchema } from './paging.ts';
import { handBackTicket, pictureOf, readTickets, renewTickets, takeTicket } from './tickets.ts';

export function lobbyRoutes(app: App, site: Site): void {
  const { db, bus, clock, rates } = site;
  const live = new LiveLobby(site);

  app.get(
    '/api/lobby',
    {
      schema: {
        summary: 'The public tables, the queues and the chat',
        response: { 200: lobbySchema.extend({ now: z.number() }) },
      },
    },
    async () => ({ ...(await readLobby(site, await readTickets(db))), now: clock.now() }),
  );

  app.get(
    '/api/lobby/tables',
    {
      schema: {
        summary: 'A page of public tables',
        querystring: z.object({ status: z.enum(['open', 'playing']).default('open'), after: cursorSchema }),
        response: { 200: pageOf(listedTableSchema) },
      },
    },
    ({ query }) => listedTables(site, query.status, query.after),
  );

  app.get(
    '/api/lobby/socket',
    { websocket: true, schema: { summary: 'Follow the lobby live, over a WebSocket' } },
    (socket, request) => live.attend(socket, credentialsOf(request)),
  );

  app.post(
    '/api/lobby/chat',
    {
      schema: { summary: 'Say something in the lobby', body: lobbyLineRequestSchema, response: { 200: z.object({}) } },
    },
    async (request) => {
      const { id } = await requireCaller(db, request);
      rates.spend(RATES.lobbyChatOfPerson, id);
      await sayInLobby(db, id, request.body.text);
      bus.publish(LOBBY_TOPIC);
      return {};
    },
  );
}

export function queueRoutes(app: App, site: Site, match: () => Promise<void>): void {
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
      const [ticket] = await readTickets(db, id);
      return { ticket: pictureOf(ticket) };
    },
  );

  app.get(
    '/api/me/ticket',
    { schema: { summary: "The caller's place in a queue, which asking keeps alive", response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      const tickets = await readTickets(db, id);
      await renewTickets(site, tickets);
      return { ticket: pictureOf(tickets[0]) };
    },
  );

  app.delete(
    '/api/me/ticket',
    { schema: { summary: 'Hand the ticket back, and learn whether it was matched', response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      const ticket = await handBackTicket(db, id);
      if (ticket) bus.publish(LOBBY_TOPIC);
      return { ticket: pictureOf(ticket) };
    },
  );
}

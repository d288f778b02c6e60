import * as z from 'zod';
import { listedTableSchema, lobbyLineRequestSchema, lobbySchema } from '../../protocol/lobby.ts';
import { pageOf } from '../../protocol/paging.ts';
import { credentialsOf, requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { cursorSchema } from '../http/paging.ts';
import { RATES } from '../http/rates.ts';
import { LOBBY_TOPIC } from '../matchmaking/matchmaker.ts';
import { readTickets } from '../matchmaking/tickets.ts';
import { LiveLobby } from './live-lobby.ts';
import { listedTables, readLobby } from './lobby.ts';
import { sayInLobby } from './lobby-chat.ts';

export function lobbyRoutes(app: App, site: ServerContext): void {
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
    async () => ({ ...(await readLobby(site, await readTickets(site))), now: clock.now() }),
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

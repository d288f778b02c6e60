import { requirePerson } from '../auth/identity.ts';
import { connectionOf } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route, socketRoute } from '../http/routes.ts';
import { LOBBY_TOPIC } from '../matchmaking/matchmaker.ts';
import { readTickets } from '../matchmaking/tickets.ts';
import { scheduleDormancy } from './dormant-tables.ts';
import { finishedTables, markResult } from './finished-tables.ts';
import { LiveLobby } from './live-lobby.ts';
import { listedTables, readLobby } from './lobby.ts';
import { sayInLobby } from './lobby-chat.ts';
import { unfinishedTables } from './my-tables.ts';

export function lobbyRoutes(app: App, context: ServerContext): void {
  const { db, bus, clock, rates } = context;
  const live = new LiveLobby(context);
  scheduleDormancy(context);

  route(app, 'GET /api/me/tables', async (request) => unfinishedTables(context, (await requirePerson(db, request)).id));

  route(app, 'GET /api/me/finished-tables', async (request) =>
    finishedTables(context, (await requirePerson(db, request)).id),
  );

  route(app, 'PUT /api/me/finished-tables/:id', async (request) =>
    markResult(db, (await requirePerson(db, request)).id, request.params.id, request.body.state),
  );

  route(app, 'GET /api/lobby', async () => ({
    ...(await readLobby(context, await readTickets(context))),
    now: clock.now(),
  }));

  route(app, 'GET /api/lobby/tables', ({ query }) => listedTables(context, query.status, query.after));

  socketRoute(app, 'GET /api/lobby/socket', (socket, request) => live.accept(connectionOf(socket, request)));

  route(app, 'POST /api/lobby/chat', async (request) => {
    const { id } = await requirePerson(db, request);
    rates.spend(RATES.lobbyChatOfPerson, id);
    await sayInLobby(db, id, request.body.text);
    bus.publish(LOBBY_TOPIC);
  });
}

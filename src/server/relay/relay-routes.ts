// The relay: it passes messages between a page that hosts a room and that room's guests, and runs no game.

import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { LIMITS } from '../../protocol/limits.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import { credentialsOf, requirePerson } from '../auth/identity.ts';
import { connectionOf } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { type App, route, socketRoute } from '../http/routes.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { freeIdleCodes, hostOf, notHost } from './claims.ts';
import { BEAT_MS, guestsTopic, hostTopic } from './events.ts';
import { GuestSocket } from './guest-socket.ts';
import { HostSocket } from './host-socket.ts';

const HOUR_MS = 3_600_000;

export function relayRoutes(app: App, context: ServerContext): void {
  const { db, bus, scheduler } = context;
  const open = new Set<HostSocket | GuestSocket>();
  scheduler.every(HOUR_MS, () => freeIdleCodes(db));
  scheduler.every(BEAT_MS, () => {
    for (const handler of open) handler.beat();
  });

  const accept =
    (Handler: typeof HostSocket | typeof GuestSocket, maxBytes: number) =>
    (socket: WebSocket, request: FastifyRequest<{ Params: { code: string } }>): void => {
      const handler = new Handler(context, request.params.code, connectionOf(socket, request));
      open.add(handler);
      socket.once('close', () => open.delete(handler));
      context.sockets.register(socket, handler, maxBytes);
    };

  socketRoute(app, 'GET /api/relays/:code/host', accept(HostSocket, RELAY_LIMITS.frameBytes));
  socketRoute(app, 'GET /api/relays/:code/socket', accept(GuestSocket, LIMITS.messageBytes));
  route(app, 'DELETE /api/relays/:code', async (request) => {
    const { code } = request.params;
    const caller = await requirePerson(db, request);
    await guardRoomCode(context, code, { address: request.ip, credentials: credentialsOf(request) });
    const host = await hostOf(db, code);
    if (!host) throw noSuchRoom();
    if (host.id !== caller.id) throw notHost();
    await db.deleteFrom('relays').where('code', '=', code).execute();
    await db.deleteFrom('relay_guests').where('code', '=', code).execute();
    for (const topic of [guestsTopic(code), hostTopic(code)]) bus.publish(topic, { type: 'ended' });
  });
}

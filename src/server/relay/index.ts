// The relay: it passes messages between a page that hosts a room and that room's guests, and runs no game.
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { doneSchema } from '../../protocol/accounts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { RELAY_CODE } from '../../protocol/relay-code.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import { credentialsOf, requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { freeIdleCodes, hostOf, notHost } from './claims.ts';
import { GuestEnd } from './guest-end.ts';
import { HostEnd } from './host-end.ts';
import { BEAT_MS, guestsTopic, hostTopic } from './posts.ts';

const HOUR_MS = 3_600_000;

const params = z.object({ code: z.string().regex(RELAY_CODE, 'expected the code of a hosted room') });

export function serveRelay(app: App, site: ServerContext): void {
  const { db, bus, scheduler } = site;
  const ends = new Set<HostEnd | GuestEnd>();
  scheduler.every(HOUR_MS, () => freeIdleCodes(db));
  scheduler.every(BEAT_MS, () => {
    for (const end of ends) end.beat();
  });

  const attend =
    (Kind: typeof HostEnd | typeof GuestEnd, maxBytes: number) =>
    (socket: WebSocket, request: FastifyRequest<{ Params: { code: string } }>): void => {
      const credentials = credentialsOf(request);
      const caller = { socket, credentials, address: request.ip };
      const end = new Kind(site, request.params.code, caller);
      ends.add(end);
      socket.once('close', () => ends.delete(end));
      site.sockets.register(socket, end, maxBytes);
    };

  app.get(
    '/api/relays/:code/host',
    { websocket: true, schema: { summary: 'Host a room in a page, over a WebSocket', params } },
    attend(HostEnd, RELAY_LIMITS.frameBytes),
  );
  app.get(
    '/api/relays/:code/socket',
    { websocket: true, schema: { summary: 'Follow a room that a page hosts, over a WebSocket', params } },
    attend(GuestEnd, LIMITS.messageBytes),
  );
  app.delete(
    '/api/relays/:code',
    { schema: { summary: 'Close a room that your page hosts', params, response: { 200: doneSchema } } },
    async (request) => {
      const { code } = request.params;
      const caller = await requireCaller(db, request);
      await guardRoomCode(site, code, { address: request.ip, credentials: credentialsOf(request) });
      const host = await hostOf(db, code);
      if (!host) throw noSuchRoom();
      if (host.id !== caller.id) throw notHost();
      await db.deleteFrom('relays').where('code', '=', code).execute();
      await db.deleteFrom('relay_guests').where('code', '=', code).execute();
      for (const topic of [guestsTopic(code), hostTopic(code)]) bus.publish(topic, { type: 'ended' });
      return {};
    },
  );
}

// A request for a WebSocket takes the way of any other request, through every hook, and `ws` takes over in its handler.
// Nothing of the request is kept after that, so an idle socket costs little memory.
import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { type WebSocket, WebSocketServer } from 'ws';
import { refusal } from '../../engine/refused.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Makes a WebSocket of a request that asked for one, and answers any other with 404. */
    upgrade(reply: FastifyReply, accept: (socket: WebSocket) => void | Promise<void>): void;
  }
  interface FastifyContextConfig {
    isSocket?: boolean;
  }
}

/** Past this a socket is closed with status 1009. Below it, a message over its own limit gets a refusal. */
const FRAME_BYTES = 2 ** 20;

// These are shared by all sockets. A closure would keep its request in memory.
function destroy(this: Socket): void {
  this.destroy();
}

function close(this: WebSocket): void {
  this.close();
}

export function acceptUpgrades(app: FastifyInstance): void {
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: FRAME_BYTES });
  /** What each request for an upgrade had sent after its headers. */
  const heads = new WeakMap<IncomingMessage, Buffer>();

  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', destroy);
    heads.set(request, head);
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    response.once('finish', () => socket.destroySoon());
    try {
      response.assignSocket(socket);
    } catch {
      // The connection still owes the answer to an earlier request.
      return void socket.destroy();
    }
    app.routing(request, response);
  });

  app.addHook('onRequest', async ({ raw, routeOptions }) => {
    if (heads.has(raw) && !routeOptions.config.isSocket) throw refusal(404, 'noSuchRoute');
  });
  app.addHook('preClose', async () => server.close());

  app.decorate('upgrade', (reply, accept) => {
    const { raw } = reply.request;
    const head = heads.get(raw);
    if (!head) return reply.callNotFound();
    reply.hijack();
    reply.raw.detachSocket(raw.socket);
    raw.socket.off('error', destroy);
    server.handleUpgrade(raw, raw.socket, head, async (socket) => {
      socket.on('error', close);
      try {
        await accept(socket);
      } catch {
        socket.close();
      }
    });
  });
}

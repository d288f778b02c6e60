import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Hello, HostMessage } from '../../protocol/messages.ts';
import type { Person } from '../../protocol/scene.ts';
import type { CommandRequest } from '../../room/room.ts';
import { type Peer, Session } from '../../room/session.ts';
import { type Credentials, credentialsOf } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { languageOf } from '../http/language.ts';
import { sendJson } from '../http/sockets.ts';
import { guardRoomCode } from './room-codes.ts';

/** It keeps the credentials and not the request, which would hold several kilobytes for every idle socket. */
class SocketPeer implements Peer {
  readonly session: Session;

  constructor(
    private readonly site: ServerContext,
    private readonly socket: WebSocket,
    private readonly credentials: Credentials,
    private readonly address: string,
    private readonly code: string,
    readonly language: string,
  ) {
    this.session = new Session(site.host, code, this);
  }

  send(message: HostMessage): void {
    sendJson(this.socket, message);
  }

  close(): void {
    this.socket.close();
  }

  identify(token: string | undefined): Promise<Person | null> {
    return this.site.socketAuth.identify(
      this.socket,
      this.session,
      token === undefined ? this.credentials : { bearer: token },
    );
  }

  vetHello(hello: Hello): Promise<void> {
    return guardRoomCode(this.site, this.code, { address: this.address, credentials: this.credentials }, hello);
  }

  vet(person: Person, { command }: CommandRequest): void {
    this.site.rates.spendOn(command, person.id);
  }
}

export function roomSocketRoute(app: App, site: ServerContext): void {
  const schema = { summary: 'Follow a room live, over a WebSocket', params: z.object({ code: z.string() }) };
  app.get('/api/rooms/:code/socket', { websocket: true, schema }, (socket, request) => {
    const peer = new SocketPeer(
      site,
      socket,
      credentialsOf(request),
      request.ip,
      request.params.code,
      languageOf(request),
    );
    site.sockets.register(socket, peer.session);
  });
}

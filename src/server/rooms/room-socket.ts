import type { Hello, HostMessage } from '../../protocol/messages.ts';
import type { Person } from '../../protocol/scene.ts';
import type { CommandRequest } from '../../room/room.ts';
import { type Peer, Session } from '../../room/session.ts';
import { connectionOf, type SocketConnection } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { type App, socketRoute } from '../http/routes.ts';
import { sendFrame } from '../http/sockets.ts';
import { guardRoomCode } from './room-codes.ts';
import { serialise } from './serialise.ts';

class SocketPeer implements Peer {
  readonly session: Session;
  readonly language: string;

  constructor(
    private readonly context: ServerContext,
    private readonly connection: SocketConnection,
    private readonly code: string,
  ) {
    this.language = connection.language;
    this.session = new Session(context.host, code, this);
  }

  send(message: HostMessage, compact = false): void {
    const { data, binary } = serialise(message, compact);
    sendFrame(this.connection.socket, data, binary);
  }

  close(): void {
    this.connection.socket.close();
  }

  identify(token: string | undefined): Promise<Person | null> {
    return this.context.socketAuth.identify(this.connection, this.session, token);
  }

  vetHello(hello: Hello): Promise<void> {
    return guardRoomCode(this.context, this.code, this.connection, hello);
  }

  vet(person: Person, { command }: CommandRequest): void {
    this.context.rates.spendOn(command, person.id);
  }
}

export function roomSocketRoute(app: App, context: ServerContext): void {
  socketRoute(app, 'GET /api/rooms/:code/socket', (socket, request) => {
    const peer = new SocketPeer(context, connectionOf(socket, request), request.params.code);
    context.sockets.register(socket, peer.session);
  });
}

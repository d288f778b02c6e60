import type * as z from 'zod';
import { randomHex } from '../../engine/proof.ts';
import { refusal } from '../../engine/refused.ts';
import { clientMessageSchema, type Hello } from '../../protocol/messages.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import type { SocketConnection } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { hostOf } from './claims.ts';
import { type EventForGuests, type EventForHost, guestsTopic, hostTopic, SILENT_BEATS } from './events.ts';
import { noteGuest } from './listing.ts';
import { RelaySocket, roomEnded } from './relay-socket.ts';

type Message = z.output<typeof clientMessageSchema>;

interface Line {
  id: string;
  /** The id of the host's socket, once it has answered. */
  term: string | null;
  sent: number;
  received: number;
  silentBeats: number;
}

/** The socket of somebody who plays or watches in a room that another's browser hosts. */
export class GuestSocket extends RelaySocket<Message> {
  private readonly id = randomHex(8);
  private gotHello = false;
  private parties: { host: Person; you: Person | null } | null = null;
  private line: Line | null = null;
  private toldAway = false;

  constructor(context: ServerContext, code: string, connection: SocketConnection) {
    super(context, code, connection, clientMessageSchema);
  }

  beat(): void {
    const { line } = this;
    if (!this.parties) return;
    // A call may have gone out just now, so it gets one whole beat to be answered.
    if (!line || ++line.silentBeats > (line.term ? SILENT_BEATS : 1)) {
      this.loseHost();
      this.call();
    } else if (line.term) this.publish({ type: 'beat', line: line.id, count: line.sent });
  }

  protected handle(message: Message): void {
    if (message.type === 'ping') this.send({ type: 'pong' });
    else if (message.type === 'hello') this.onHello(message).catch((error: unknown) => this.dismiss(error));
    else if (!this.parties) throw refusal(400, 'noHello');
    else {
      // Counted for this room alone, since a host can make a page send commands.
      this.context.rates.spendOn(message.command, `${this.parties.you?.id ?? this.connection.address} ${this.code}`);
      this.pass(message);
    }
  }

  protected leave(): void {
    if (this.line) this.publish({ type: 'left', line: this.line.id });
    this.line = null;
  }

  /** The first hello is for the relay. Later ones cost the host a whole scene each, and reach it without the token. */
  private async onHello({ token, display, ...hello }: Hello): Promise<void> {
    const { context, code, connection } = this;
    context.rates.spend(RATES.greetingsOfAddress, `${connection.address} ${code}`);
    if (this.gotHello) {
      this.pass(hello);
      return;
    }
    this.gotHello = true;
    await guardRoomCode(context, code, connection, { token });
    const you = display ? null : await this.identify(token);
    const host = await hostOf(context.db, code);
    if (!host) throw noSuchRoom();
    if (you && you.id !== host.id) await noteGuest(context.db, code, you.id);
    if (this.closed) return;
    this.parties = { host, you };
    this.unsubscribe = context.bus.subscribe<EventForGuests>(guestsTopic(code), (event) => this.onEvent(event));
    this.call();
  }

  /** With the host away it is dropped. The page sends again what was not answered. */
  private pass(message: Message): void {
    const { line } = this;
    if (line?.term) this.publish({ type: 'said', line: line.id, count: line.sent++, message });
  }

  private call(): void {
    this.leave();
    const id = randomHex(8);
    this.line = { id, term: null, sent: 0, received: 0, silentBeats: 0 };
    this.publish({ type: 'call', line: id, person: this.parties?.you ?? null });
  }

  private loseHost(): void {
    this.leave();
    if (this.parties && !this.toldAway) this.send({ type: 'hostAway', host: this.parties.host });
    this.toldAway = true;
  }

  private onEvent(event: EventForGuests): void {
    const { line, parties } = this;
    if (event.type === 'ended') this.dismiss(roomEnded());
    else if (event.type === 'hostCame') this.call();
    else if (!line || !parties || ('line' in event && event.line !== line.id)) return;
    else if (event.type === 'full') {
      const limits = { connections: RELAY_LIMITS.guests, each: RELAY_LIMITS.linesOfPerson };
      this.dismiss(refusal(422, 'roomFull.relay', limits));
    } else if (event.type === 'answered') {
      if (line.term) return;
      line.term = event.term;
      this.toldAway = false;
      this.send({ type: 'hostHere', ...parties });
    } else if (event.term === line.term) this.onLineEvent(event, line);
  }

  private onLineEvent(event: EventForGuests, line: Line): void {
    if (!('count' in event) || event.count !== line.received) {
      this.loseHost();
      return;
    }
    line.silentBeats = 0;
    if (event.type !== 'piece') return;
    line.received++;
    try {
      this.context.rates.spend(RATES.relayedToGuest, this.id);
    } catch {
      this.dismiss(refusal(429, 'badHost.flood'));
      return;
    }
    this.send({ type: 'piece', text: event.text, more: event.next === 'more' });
  }

  private publish(event: EventForHost): void {
    this.context.bus.publish(hostTopic(this.code), event);
  }
}

import { randomHex } from '../../engine/proof.ts';
import { refusal } from '../../engine/refused.ts';
import {
  type FromHost,
  fromHostSchema,
  type HostedSummary,
  kilobytesOf,
  type Piece,
  RELAY_LIMITS,
} from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import type { SocketConnection } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { claim } from './claims.ts';
import { type EventForGuests, type EventForHost, guestsTopic, hostTopic, SILENT_BEATS } from './events.ts';
import { storeSummary } from './listing.ts';
import { RelaySocket, roomEnded } from './relay-socket.ts';

interface Line {
  person: string | null;
  sent: number;
  received: number;
  silentBeats: number;
}

/** The socket of a hosting page. */
export class HostSocket extends RelaySocket<FromHost> {
  private readonly term = randomHex(8);
  private readonly lines = new Map<string, Line>();
  private gotHello = false;
  private silentBeats = 0;
  private unsaved: HostedSummary | null = null;
  private saving = false;
  private players: string[] = [];
  /** Set once the code is known to be this person's. */
  private host: Person | null = null;

  constructor(context: ServerContext, code: string, connection: SocketConnection) {
    super(context, code, connection, fromHostSchema);
  }

  beat(): void {
    for (const [id, line] of this.lines) if (++line.silentBeats > SILENT_BEATS) this.drop(id);
    void this.saveSummary();
    // A browser keeps the socket of a frozen page open, so the page itself has to answer.
    if (++this.silentBeats > SILENT_BEATS) this.dismiss(refusal(408, 'silent.host'));
    else if (this.host) this.send({ type: 'beat' });
  }

  protected handle(message: FromHost): void {
    this.silentBeats = 0;
    if (message.type === 'ping') this.send({ type: 'pong' });
    else if (message.type === 'deliver') this.deliver(message.pieces);
    else if (message.type === 'summary') {
      this.unsaved = message.summary;
      this.players = message.summary.players;
      void this.saveSummary();
    } else if (!this.gotHello) {
      this.gotHello = true;
      this.onHello(message.token).catch((error: unknown) => this.dismiss(error));
    }
  }

  protected leave(): void {
    if (this.host) this.publish({ type: 'hostLeft', term: this.term });
  }

  private async onHello(token: string | undefined): Promise<void> {
    const { context, code, term } = this;
    const person = await this.identify(token);
    if (!person) throw refusal(401, 'unknownCaller.host');
    await guardRoomCode(context, code, this.connection, { token });
    await claim(context, code, person.id);
    if (this.closed) return;
    this.host = person;
    context.bus.publish(hostTopic(code), { type: 'claimed', term });
    this.unsubscribe = context.bus.subscribe<EventForHost>(hostTopic(code), (event) => this.onEvent(event));
    this.send({ type: 'hosting' });
    this.publish({ type: 'hostCame' });
  }

  /** One write at a time, of the latest. One that fails is tried again at the next beat. */
  private async saveSummary(): Promise<void> {
    if (this.saving || !this.host) return;
    this.saving = true;
    try {
      while (this.unsaved) {
        const summary: HostedSummary = this.unsaved;
        await storeSummary(this.context.db, this.code, this.host.id, summary);
        if (this.unsaved === summary) this.unsaved = null;
      }
    } catch (error) {
      this.context.log.warn({ err: error, room: this.code }, 'the summary of a hosted room was not stored');
    }
    this.saving = false;
  }

  private deliver(pieces: Piece[]): void {
    const { host, term } = this;
    if (!host) throw refusal(400, 'noHello.relayHost');
    try {
      for (const piece of pieces) {
        this.context.rates.spend(RATES.relayedOfHost, host.id, kilobytesOf(piece));
        const line = this.lines.get(piece.line);
        if (!line) continue;
        if (piece.next === 'hangUp') this.drop(piece.line);
        else this.publish({ type: 'piece', term, count: line.sent++, ...piece });
      }
    } catch (error) {
      // Guests would miss the rest, so their lines end with this socket.
      this.dismiss(error);
    }
  }

  private onEvent(event: EventForHost): void {
    if (event.type === 'claimed') this.dismiss(refusal(409, 'hostedElsewhere.relay'));
    else if (event.type === 'ended') this.dismiss(roomEnded());
    else if (event.type === 'call') this.answer(event.line, event.person);
    else {
      const line = this.lines.get(event.line);
      if (!line || event.type === 'left' || event.count !== line.received) {
        this.drop(event.line);
        return;
      }
      line.silentBeats = 0;
      if (event.type === 'beat') this.publish({ ...event, term: this.term, count: line.sent });
      else {
        line.received++;
        this.send({ type: 'said', line: event.line, message: event.message });
      }
    }
  }

  /** Onlookers never keep players out: those without a name give way first, and players may pass the limit. */
  private makeRoomFor(person: Person | null): boolean {
    const lines = [...this.lines];
    if (person && lines.filter(([, line]) => line.person === person.id).length >= RELAY_LIMITS.linesOfPerson)
      return false;
    if (lines.length < RELAY_LIMITS.guests) return true;
    if (!person) return false;
    const [nameless] = lines.findLast(([, line]) => line.person === null) ?? [];
    if (nameless === undefined) return this.players.includes(person.id);
    this.publish({ type: 'full', line: nameless });
    this.drop(nameless);
    return true;
  }

  private answer(line: string, person: Person | null): void {
    if (!this.makeRoomFor(person)) {
      this.publish({ type: 'full', line });
      return;
    }
    this.lines.set(line, { person: person?.id ?? null, sent: 0, received: 0, silentBeats: 0 });
    this.send({ type: 'joined', line, person });
    this.publish({ type: 'answered', line, term: this.term });
  }

  private drop(line: string): void {
    if (this.lines.delete(line)) this.send({ type: 'left', line });
    this.publish({ type: 'dropped', line, term: this.term });
  }

  private publish(event: EventForGuests): void {
    this.context.bus.publish(guestsTopic(this.code), event);
  }
}

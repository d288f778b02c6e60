import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import {
  type FromHost,
  fromHostSchema,
  type HostedSummary,
  kilobytesOf,
  type Piece,
  RELAY_LIMITS,
} from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { claim } from './claims.ts';
import { type Caller, End, roomEnded } from './end.ts';
import { keepSummary } from './listing.ts';
import { type GuestsPost, guestsTopic, type HostPost, hostTopic, SILENT_BEATS } from './posts.ts';

interface Line {
  person: string | null;
  sent: number;
  received: number;
  silentBeats: number;
}

/** The socket of a hosting page. */
export class HostEnd extends End<FromHost> {
  private readonly term = randomHex(8);
  private readonly lines = new Map<string, Line>();
  private greeted = false;
  private silentBeats = 0;
  private unsaved: HostedSummary | null = null;
  private saving = false;
  private players: string[] = [];
  /** Set once the code is known to be this person's. */
  private host: Person | null = null;

  constructor(site: ServerContext, code: string, caller: Caller) {
    super(site, code, caller, fromHostSchema);
  }

  beat(): void {
    for (const [id, line] of this.lines) if (++line.silentBeats > SILENT_BEATS) this.drop(id);
    void this.saveSummary();
    // A browser keeps the socket of a frozen page open, so the page itself has to answer.
    if (++this.silentBeats > SILENT_BEATS) this.dismiss(new Refused('silent', 'The page has stopped answering.'));
    else if (this.host) this.send({ type: 'beat' });
  }

  protected take(message: FromHost): void {
    this.silentBeats = 0;
    if (message.type === 'ping') this.send({ type: 'pong' });
    else if (message.type === 'deliver') this.deliver(message.pieces);
    else if (message.type === 'summary') {
      this.unsaved = message.summary;
      this.players = message.summary.players;
      void this.saveSummary();
    } else if (!this.greeted) {
      this.greeted = true;
      this.greet(message.token).catch((error: unknown) => this.dismiss(error));
    }
  }

  protected leave(): void {
    if (this.host) this.post({ type: 'hostLeft', term: this.term });
  }

  private async greet(token: string | undefined): Promise<void> {
    const { site, code, term } = this;
    const person = await this.identify(token);
    if (!person) throw new Refused('unknownCaller', 'Give a name before you host a room.');
    await guardRoomCode(site, code, this.caller, { token });
    await claim(site, code, person.id);
    if (this.closed) return;
    this.host = person;
    site.bus.publish(hostTopic(code), { type: 'claimed', term });
    this.unsubscribe = site.bus.subscribe<HostPost>(hostTopic(code), (post) => this.hear(post));
    this.send({ type: 'hosting' });
    this.post({ type: 'hostCame' });
  }

  /** One write at a time, of the latest. One that fails is tried again at the next beat. */
  private async saveSummary(): Promise<void> {
    if (this.saving || !this.host) return;
    this.saving = true;
    try {
      while (this.unsaved) {
        const summary: HostedSummary = this.unsaved;
        await keepSummary(this.site.db, this.code, this.host.id, summary);
        if (this.unsaved === summary) this.unsaved = null;
      }
    } catch (error) {
      this.site.log.warn({ err: error, room: this.code }, 'the summary of a hosted room was not stored');
    }
    this.saving = false;
  }

  private deliver(pieces: Piece[]): void {
    const { host, term } = this;
    if (!host) throw new Refused('noHello', 'Say hello, and await the answer.');
    try {
      for (const piece of pieces) {
        this.site.rates.spend(RATES.relayedOfHost, host.id, kilobytesOf(piece));
        const line = this.lines.get(piece.line);
        if (!line) continue;
        if (piece.next === 'hangUp') this.drop(piece.line);
        else this.post({ type: 'piece', term, count: line.sent++, ...piece });
      }
    } catch (refusal) {
      // Guests would miss the rest, so their lines end with this socket.
      this.dismiss(refusal);
    }
  }

  private hear(post: HostPost): void {
    if (post.type === 'claimed') this.dismiss(new Refused('hostedElsewhere', 'Another tab now hosts this room.'));
    else if (post.type === 'ended') this.dismiss(roomEnded());
    else if (post.type === 'call') this.answer(post.line, post.person);
    else {
      const line = this.lines.get(post.line);
      if (!line || post.type === 'left' || post.count !== line.received) {
        this.drop(post.line);
        return;
      }
      line.silentBeats = 0;
      if (post.type === 'beat') this.post({ ...post, term: this.term, count: line.sent });
      else {
        line.received++;
        this.send({ type: 'said', line: post.line, message: post.message });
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
    this.post({ type: 'full', line: nameless });
    this.drop(nameless);
    return true;
  }

  private answer(line: string, person: Person | null): void {
    if (!this.makeRoomFor(person)) {
      this.post({ type: 'full', line });
      return;
    }
    this.lines.set(line, { person: person?.id ?? null, sent: 0, received: 0, silentBeats: 0 });
    this.send({ type: 'joined', line, person });
    this.post({ type: 'answered', line, term: this.term });
  }

  private drop(line: string): void {
    if (this.lines.delete(line)) this.send({ type: 'left', line });
    this.post({ type: 'dropped', line, term: this.term });
  }

  private post(post: GuestsPost): void {
    this.site.bus.publish(guestsTopic(this.code), post);
  }
}

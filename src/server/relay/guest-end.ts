import type * as z from 'zod';
import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import { clientMessageSchema, type Hello } from '../../protocol/messages.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import { hostOf } from './claims.ts';
import { type Caller, End, roomEnded } from './end.ts';
import { noteGuest } from './listing.ts';
import { type GuestsPost, guestsTopic, type HostPost, hostTopic, SILENT_BEATS } from './posts.ts';

type Message = z.output<typeof clientMessageSchema>;

interface Line {
  id: string;
  /** Of the host that answered. */
  term: string | null;
  sent: number;
  received: number;
  silentBeats: number;
}

/** The socket of somebody who plays or watches in a room that another's browser hosts. */
export class GuestEnd extends End<Message> {
  private readonly id = randomHex(8);
  private greeted = false;
  private parties: { host: Person; you: Person | null } | null = null;
  private line: Line | null = null;
  private toldAway = false;

  constructor(site: ServerContext, code: string, caller: Caller) {
    super(site, code, caller, clientMessageSchema);
  }

  beat(): void {
    const { line } = this;
    if (!this.parties) return;
    // A call may have gone out just now, so it gets one whole beat to be answered.
    if (!line || ++line.silentBeats > (line.term ? SILENT_BEATS : 1)) {
      this.loseHost();
      this.call();
    } else if (line.term) this.post({ type: 'beat', line: line.id, count: line.sent });
  }

  protected take(message: Message): void {
    if (message.type === 'ping') this.send({ type: 'pong' });
    else if (message.type === 'hello') this.greet(message).catch((error: unknown) => this.dismiss(error));
    else if (!this.parties) throw new Refused('noHello', 'The first message must be a hello.');
    else {
      // Counted for this room alone, since a host can make a page send commands.
      this.site.rates.spendOn(message.command, `${this.parties.you?.id ?? this.caller.address} ${this.code}`);
      this.pass(message);
    }
  }

  protected leave(): void {
    if (this.line) this.post({ type: 'left', line: this.line.id });
    this.line = null;
  }

  /** The first hello is for the relay. Later ones cost the host a whole scene each, and reach it without the token. */
  private async greet({ token, display, ...hello }: Hello): Promise<void> {
    const { site, code, caller } = this;
    site.rates.spend(RATES.greetingsOfAddress, `${caller.address} ${code}`);
    if (this.greeted) {
      this.pass(hello);
      return;
    }
    this.greeted = true;
    await guardRoomCode(site, code, caller, { token });
    const you = display ? null : await this.identify(token);
    const host = await hostOf(site.db, code);
    if (!host) throw noSuchRoom();
    if (you && you.id !== host.id) await noteGuest(site.db, code, you.id);
    if (this.closed) return;
    this.parties = { host, you };
    this.unsubscribe = site.bus.subscribe<GuestsPost>(guestsTopic(code), (post) => this.hear(post));
    this.call();
  }

  /** With the host away it is dropped. The page sends again what was not answered. */
  private pass(message: Message): void {
    const { line } = this;
    if (line?.term) this.post({ type: 'said', line: line.id, count: line.sent++, message });
  }

  private call(): void {
    this.leave();
    const id = randomHex(8);
    this.line = { id, term: null, sent: 0, received: 0, silentBeats: 0 };
    this.post({ type: 'call', line: id, person: this.parties?.you ?? null });
  }

  private loseHost(): void {
    this.leave();
    if (this.parties && !this.toldAway) this.send({ type: 'hostAway', host: this.parties.host });
    this.toldAway = true;
  }

  private hear(post: GuestsPost): void {
    const { line, parties } = this;
    if (post.type === 'ended') this.dismiss(roomEnded());
    else if (post.type === 'hostCame') this.call();
    else if (!line || !parties || ('line' in post && post.line !== line.id)) return;
    else if (post.type === 'full') {
      const limit = `A browser hosts ${RELAY_LIMITS.guests} connections, and ${RELAY_LIMITS.linesOfPerson} of one person.`;
      this.dismiss(new Refused('roomFull', limit));
    } else if (post.type === 'answered') {
      if (line.term) return;
      line.term = post.term;
      this.toldAway = false;
      this.send({ type: 'hostHere', ...parties });
    } else if (post.term === line.term) this.hearOnLine(post, line);
  }

  private hearOnLine(post: GuestsPost, line: Line): void {
    if (!('count' in post) || post.count !== line.received) {
      this.loseHost();
      return;
    }
    line.silentBeats = 0;
    if (post.type !== 'piece') return;
    line.received++;
    try {
      this.site.rates.spend(RATES.relayedToGuest, this.id);
    } catch {
      this.dismiss(new Refused('badHost', 'The hosting player’s device sends more than a page can take.'));
      return;
    }
    this.send({ type: 'piece', text: post.text, more: post.next === 'more' });
  }

  private post(post: HostPost): void {
    this.site.bus.publish(hostTopic(this.code), post);
  }
}

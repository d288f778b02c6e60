import { type Refused, refusal } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Hello, HostMessage } from '../../protocol/messages.ts';
import { diff, type Patch, reusing } from '../../protocol/patch.ts';
import type { ChatLine, Person, Scene } from '../../protocol/scene.ts';
import type { Commit, Said } from '../entries.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Services } from '../services.ts';
import { shownLine } from '../state/names.ts';
import { eventsSinceOwnMove } from '../state/play.ts';
import { mayRead, type RoomState } from '../state/room-state.ts';
import { type Header, seatOf, type TableState } from '../state/table-state.ts';
import { playPicture, roomPicture, tablePicture } from './pictures.ts';

/** One connection to a room. */
export interface Subscriber {
  /** Null for a display, or an onlooker with no name. */
  readonly person: Person | null;
  /** Whether it takes a long run of events in pages. */
  readonly paged: boolean;
  /** `cause` is the request that an update follows from. */
  send(message: HostMessage, cause?: Commit['request']): void;
  /** Ends the connection for good. */
  dismiss(reason: Refused): void;
}

/** What a subscriber has been sent so far. */
interface SentState {
  scene: Scene;
  account: string;
  events: number;
  updates: number;
  lastSaid: Said | undefined;
  /** An update can only add to the chat, so taking a person out of it calls for a whole scene. */
  deletedPeople: number;
  banned: string;
}

type CommonPictures = Pick<Scene, 'room' | 'table'>;

export const removedRefusal = (): Refused => refusal(403, 'removed');

/** A page has at least one event, however long. */
function endOfPage(events: readonly unknown[], from: number): number {
  let end = from;
  for (let length = 0; end < events.length && length < LIMITS.eventsPageLength; end++)
    length += JSON.stringify(events[end]).length;
  return end;
}

/** Everybody who is watching a room. Each is sent their own picture, and only when it has changed. */
export class Subscribers {
  /** Who is connected, here or through another node. */
  present: ReadonlyMap<string, Person> = new Map();
  private readonly sentTo = new Map<Subscriber, SentState | null>();
  /** The ids of the room's banned people, joined so that they are quick to compare. */
  private banned = '';
  private reported: TableState | null = null;
  private common: (CommonPictures & { from: [RoomState, Header, Subscribers['present']] }) | null = null;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
  ) {}

  get size(): number {
    return this.sentTo.size;
  }

  /** Sends the whole scene, and the events that the subscriber lacks. A subscriber may be admitted again. */
  admit(subscriber: Subscriber, resume: Hello['resume']): void {
    if (!this.sentTo.has(subscriber)) this.makeRoomFor(subscriber);
    this.sentTo.set(subscriber, null);
    this.countPresent(true);
    this.sendScene(subscriber, resume);
    this.publish();
  }

  release(subscriber: Subscriber): void {
    if (!this.sentTo.delete(subscriber)) return;
    this.countPresent(true);
    this.publish();
  }

  /** To be called when bans or the people on other nodes have changed. */
  recount(): void {
    this.banned = String([...this.ledger.room.people.keys()].filter((id) => this.services.isBanned?.(id)));
    this.countPresent(false);
    this.publish();
  }

  /** It never throws, since the change is already stored. */
  publish(cause?: Commit['request']): void {
    for (const [subscriber, sent] of this.sentTo) {
      try {
        if (subscriber.person && this.ledger.room.removed.includes(subscriber.person.id))
          subscriber.dismiss(removedRefusal());
        else if (sent) this.sendUpdate(subscriber, sent, cause);
      } catch (error) {
        this.reportOnce(error);
        this.drop(subscriber, refusal(500, 'internal.scene'));
      }
    }
  }

  /** Onlookers never keep players out: those without a name give way first, and players may pass the limit. */
  private makeRoomFor({ person }: Subscriber): void {
    const { connectionsToRoom, connectionsOfPersonToRoom } = LIMITS;
    const all = [...this.sentTo.keys()];
    const own = person ? all.filter((other) => other.person?.id === person.id) : [];
    if (own.length >= connectionsOfPersonToRoom) {
      this.drop(own[0], refusal(422, 'tooManyConnections.room', { max: connectionsOfPersonToRoom }));
    } else if (all.length >= connectionsToRoom) {
      const { room, table } = this.ledger;
      const full = refusal(422, 'roomFull.connections', { max: connectionsToRoom });
      const nameless = person && all.findLast((other) => !other.person);
      if (nameless) this.drop(nameless, full);
      else if (room.owner !== person?.id && seatOf(table.state.header, person?.id) === null) throw full;
    }
  }

  private drop(subscriber: Subscriber, reason: Refused): void {
    this.sentTo.delete(subscriber);
    this.countPresent(true);
    subscriber.dismiss(reason);
  }

  private reportOnce(error: unknown): void {
    const { id, state } = this.ledger.table;
    if (this.reported !== state) this.services.report(error, { table: id });
    this.reported = state;
  }

  private countPresent(changedHere: boolean): void {
    const here = [...this.sentTo.keys()].flatMap(({ person }) => person ?? []);
    const elsewhere = this.services.peopleElsewhere?.(this.ledger.code) ?? [];
    this.present = new Map([...elsewhere, ...here].map((person) => [person.id, person]));
    if (changedHere) this.services.presenceChanged?.(this.ledger.code, here);
  }

  /** They keep their reference from one move to the next, so a diff skips them. */
  private commonPictures(): CommonPictures {
    const { code, room, table } = this.ledger;
    const from = this.common?.from;
    if (this.common && from?.[0] === room && from[1] === table.state.header && from[2] === this.present)
      return this.common;
    this.common = {
      from: [room, table.state.header, this.present],
      room: roomPicture(code, room, table.state, this.present),
      table: tablePicture(table, room, this.present),
    };
    return this.common;
  }

  private sceneFor({ person }: Subscriber): Scene {
    const { state } = this.ledger.table;
    const { room, table } = this.commonPictures();
    const seat = seatOf(state.header, person?.id);
    const { play, deadlines, canUndo } = this.playFor(state, seat);
    const name = person && room.people.find(({ id }) => id === person.id)?.name;
    const you = name && name !== person.name ? { ...person, name } : person;
    return { you, seat, room, table, play, deadlines, canUndo };
  }

  /** A subscriber whose view the game fails to make keeps the room, and so can still talk, leave or vote to end. */
  private playFor(state: TableState, seat: Scene['seat']): ReturnType<typeof playPicture> {
    try {
      return playPicture(state, seat);
    } catch (error) {
      this.reportOnce(error);
      return { play: null, deadlines: [], canUndo: false };
    }
  }

  private accountOf({ seat }: Scene): string {
    const { id, state } = this.ledger.table;
    return `${id}.${seat}.${state.play?.undos ?? 0}`;
  }

  private chatFor({ person }: Subscriber, after?: Said): ChatLine[] {
    const { chat } = this.ledger.room;
    const fresh = after ? chat.slice(chat.lastIndexOf(after) + 1) : chat;
    const shown = fresh.filter(({ line }) => line.person === null || !this.services.isBanned?.(line.person));
    return shown.flatMap((said) => (mayRead(said, person?.id) ? [shownLine(this.ledger.room, said.line)] : []));
  }

  private sendScene(subscriber: Subscriber, resume?: Hello['resume']): void {
    const scene = this.sceneFor(subscriber);
    const account = this.accountOf(scene);
    const events = this.ledger.table.events(scene.seat);
    const eventsFrom = resume?.account === account && resume.events <= events.length ? resume.events : 0;
    const eventsTo = subscriber.paged ? endOfPage(events, eventsFrom) : events.length;
    const more = eventsTo < events.length || undefined;
    const sent = {
      scene,
      account,
      events: events.length,
      updates: 0,
      lastSaid: this.ledger.room.chat.at(-1),
      deletedPeople: this.ledger.room.deleted.length,
      banned: this.banned,
    };
    this.sentTo.set(subscriber, more ? null : sent);
    const { play } = this.ledger.table.state;
    const sinceOwnMove = play && scene.seat !== null ? eventsSinceOwnMove(play, scene.seat) : null;
    const now = this.services.clock.now();
    subscriber.send({
      type: 'scene',
      scene,
      account,
      eventsFrom,
      events: events.slice(eventsFrom, eventsTo),
      more,
      movedAt: sinceOwnMove === null ? null : events.length - sinceOwnMove,
      chat: more ? [] : this.chatFor(subscriber),
      now,
    });
  }

  private sendUpdate(subscriber: Subscriber, sent: SentState, cause: Commit['request']): void {
    const scene = this.sceneFor(subscriber);
    if (this.accountOf(scene) !== sent.account) {
      this.sendScene(subscriber);
      return;
    }
    if (sent.deletedPeople !== this.ledger.room.deleted.length || sent.banned !== this.banned) {
      this.sendScene(subscriber, sent);
      return;
    }
    const patch = diff(sent.scene, scene);
    const told = this.ledger.table.events(scene.seat);
    const events = told.length > sent.events ? told.slice(sent.events) : undefined;
    const lastSaid = this.ledger.room.chat.at(-1);
    const lines = lastSaid === sent.lastSaid ? undefined : this.chatFor(subscriber, sent.lastSaid);
    const chat = lines?.length ? lines : undefined;
    scene.play = reusing(sent.scene.play, scene.play, (patch as { play?: Patch } | undefined)?.play);
    sent.scene = scene;
    sent.events = told.length;
    sent.lastSaid = lastSaid;
    if (patch !== undefined || events || chat)
      subscriber.send({ type: 'update', n: ++sent.updates, patch, events, chat, done: undefined }, cause);
  }
}

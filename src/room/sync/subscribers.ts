import type { Seat } from '../../engine/game.ts';
import { type Refused, refusal } from '../../engine/refused.ts';
import type { Hello, HostMessage } from '../../protocol/messages.ts';
import { diff, type Patch } from '../../protocol/patch.ts';
import type { ChatLine, Person, Scene } from '../../protocol/scene.ts';
import type { Commit, Said } from '../entries.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Table } from '../log/table.ts';
import type { Services } from '../services.ts';
import { shownLine } from '../state/names.ts';
import { eventsSinceOwnMove } from '../state/play.ts';
import { mayRead, type RoomState } from '../state/room-state.ts';
import { type Header, seatOf, type TableState } from '../state/table-state.ts';
import { displacedBy } from './capacity.ts';
import { Feed, type FeedChange, NO_CHANGE, type SeatScene } from './feed.ts';
import { playPicture, roomPicture, tablePicture } from './pictures.ts';

/** In a room with more connections than this, onlookers who come and go are announced together. */
const CROWD = 24;
const CROWD_MS = 500;

/** One connection to a room. */
export interface Subscriber {
  /** Null for a display, or an onlooker with no name. */
  readonly person: Person | null;
  /** Whether it takes a long run of events in pages. */
  readonly paged: boolean;
  /** Whether it takes an undo as an update. */
  readonly compact: boolean;
  /** `cause` is the request that an update follows from. */
  send(message: HostMessage, cause?: Commit['request']): void;
  /** Ends the connection for good. */
  dismiss(reason: Refused): void;
}

/** A subscriber who has a whole scene, and so gets updates. */
interface Member {
  subscriber: Subscriber;
  you: Person | null;
  updates: number;
}

/** The part of a scene that is the same for everybody, with what it was made from. */
interface Common {
  scene: Pick<Scene, 'room' | 'table'>;
  table: Table;
  header: Header;
  room: RoomState;
  present: ReadonlyMap<string, Person>;
  /** Changes when lines leave the chat, which no update can tell. */
  hidden: string;
}

/** A change to the common part. With `restart`, everybody needs a whole scene. */
interface CommonChange {
  patch?: Record<string, Patch>;
  said: readonly Said[];
  restart: boolean;
}

export const removedRefusal = (): Refused => refusal(403, 'removed');

/** Everybody who is watching a room. Each is sent what their seat may know, and only when that has changed. */
export class Subscribers {
  /** Who is connected, here or through another node. */
  present: ReadonlyMap<string, Person> = new Map();
  /** `present` as subscribers have been told it. */
  private announced = this.present;
  private announcing = false;
  private readonly all = new Set<Subscriber>();
  /** A feed is chosen by `seatOf` alone, so nobody is ever a member of another seat's. */
  private groups: { feed: Feed; members: Member[] }[] = [];
  private common: Common | null = null;
  private banned = '';
  private reported: TableState | null = null;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
  ) {}

  get size(): number {
    return this.all.size;
  }

  /** Sends the whole scene, and the events that the subscriber lacks. A subscriber may be admitted again. */
  admit(subscriber: Subscriber, resume: Hello['resume']): void {
    const { person } = subscriber;
    if (this.all.has(subscriber)) this.leaveGroup(subscriber);
    else {
      const isPlayer = this.ledger.room.owner === person?.id || this.seatOf(subscriber) !== null;
      const displaced = displacedBy(person, isPlayer, [...this.all]);
      if (displaced) this.drop(...displaced);
      this.all.add(subscriber);
      this.cameOrWent(subscriber);
    }
    this.publish();
    this.sendScene(subscriber, resume);
  }

  release(subscriber: Subscriber): void {
    if (!this.all.delete(subscriber)) return;
    this.leaveGroup(subscriber);
    this.cameOrWent(subscriber);
    this.publish();
  }

  /** To be called when bans or the people on other nodes have changed. */
  recount(): void {
    this.banned = String([...this.ledger.room.people.keys()].filter((id) => this.services.isBanned?.(id)));
    this.countPresent();
    this.announced = this.present;
    this.publish();
  }

  /** Brings everybody up to date. It never throws, since the change is already stored. */
  publish(cause?: Commit['request']): void {
    const common = this.advanceCommon();
    const behind: [Subscriber, Hello['resume']][] = [];
    const failed: Subscriber[] = [];
    // Between two seats, remembering costs as much as it saves.
    const memo = this.groups.length > 2 ? new Map() : undefined;
    for (const { feed, members } of this.groups) {
      const resume = common?.restart ? { account: feed.account, events: feed.length } : undefined;
      const change = common?.restart ? NO_CHANGE : feed.advance(memo);
      if (!common && change === NO_CHANGE) continue;
      const patch = common?.patch ? { ...common.patch, ...change.patch } : change.patch;
      for (const member of members) {
        const { subscriber } = member;
        const needsScene = common && (common.restart || this.seatOf(subscriber) !== feed.seat);
        if (needsScene || (change.rewind && !subscriber.compact)) behind.push([subscriber, resume]);
        else if (!this.trySend(() => this.sendUpdate(member, patch, change, common, cause))) failed.push(subscriber);
      }
    }
    if (common?.restart) this.groups = [];
    for (const [subscriber] of behind) this.leaveGroup(subscriber);
    for (const [subscriber, resume] of behind)
      if (!this.trySend(() => this.sendScene(subscriber, resume))) failed.push(subscriber);
    for (const subscriber of failed) this.drop(subscriber, refusal(500, 'internal.scene'));
  }

  private seatOf({ person }: Subscriber): Seat | null {
    return seatOf(this.ledger.table.state.header, person?.id);
  }

  private drop(subscriber: Subscriber, reason: Refused): void {
    this.all.delete(subscriber);
    this.leaveGroup(subscriber);
    this.cameOrWent(subscriber);
    subscriber.dismiss(reason);
  }

  private leaveGroup(subscriber: Subscriber): void {
    for (const group of this.groups) group.members = group.members.filter((member) => member.subscriber !== subscriber);
    this.groups = this.groups.filter(({ members }) => members.length > 0);
  }

  private countPresent(): Person[] {
    const here = [...this.all].flatMap(({ person }) => person ?? []);
    const elsewhere = this.services.peopleElsewhere?.(this.ledger.code) ?? [];
    this.present = new Map([...elsewhere, ...here].map((person) => [person.id, person]));
    return here;
  }

  private cameOrWent(subscriber: Subscriber): void {
    if (!subscriber.person) return;
    const here = this.countPresent();
    this.services.presenceChanged?.(this.ledger.code, here);
    if (this.all.size <= CROWD || this.seatOf(subscriber) !== null) this.announced = this.present;
    else if (!this.announcing) {
      this.announcing = true;
      this.services.clock.after(CROWD_MS, () => {
        this.announcing = false;
        this.recount();
      });
    }
  }

  /** Null after a plain move, which changes nothing here. */
  private advanceCommon(): CommonChange | null {
    const { room, table } = this.ledger;
    const before = this.common;
    const unchanged = before?.room === room && before.header === table.state.header;
    if (unchanged && before.present === this.announced && before.hidden === this.hidden) return null;
    if (before && room.removed !== before.room.removed) {
      for (const subscriber of [...this.all])
        if (subscriber.person && room.removed.includes(subscriber.person.id)) this.drop(subscriber, removedRefusal());
    }
    this.common = this.all.size > 0 ? this.makeCommon() : null;
    if (!before || !this.common) return null;
    const lastSaid = before.room.chat.at(-1);
    return {
      patch: diff(before.scene, this.common.scene) as CommonChange['patch'],
      said: room.chat.slice(lastSaid ? room.chat.lastIndexOf(lastSaid) + 1 : 0),
      restart: before.table !== table || before.hidden !== this.common.hidden,
    };
  }

  private get hidden(): string {
    const { length } = this.ledger.room.deleted;
    return length === 0 ? this.banned : `${length} ${this.banned}`;
  }

  private makeCommon(): Common {
    const { code, room, table } = this.ledger;
    const { announced: present, hidden } = this;
    const scene = { room: roomPicture(code, room, table.state, present), table: tablePicture(table, room, present) };
    return { scene, table, header: table.state.header, room, present, hidden };
  }

  /** A subscriber whose view the game fails to make keeps the room, and so can still talk, leave or vote to end. */
  private readonly seatScene = (state: TableState, seat: Seat | null): SeatScene => {
    try {
      return playPicture(state, seat);
    } catch (error) {
      this.reportOnce(error, state);
      return { play: null, deadlines: [], canUndo: false };
    }
  };

  private trySend(send: () => void): boolean {
    try {
      send();
      return true;
    } catch (error) {
      this.reportOnce(error);
      return false;
    }
  }

  private reportOnce(error: unknown, state = this.ledger.table.state): void {
    const { id } = this.ledger.table;
    if (this.reported !== state) this.services.report(error, { table: id });
    this.reported = state;
  }

  /** A namesake's arrival adds a tag to one's own name. */
  private you({ person }: Subscriber): Person | null {
    const name = person && this.common?.scene.room.people.find(({ id }) => id === person.id)?.name;
    return name && name !== person.name ? { ...person, name } : person;
  }

  private chatFor({ person }: Subscriber, chat: readonly Said[]): ChatLine[] {
    const shown = chat.filter(({ line }) => line.person === null || !this.services.isBanned?.(line.person));
    return shown.flatMap((said) => (mayRead(said, person?.id) ? [shownLine(this.ledger.room, said.line)] : []));
  }

  private sendScene(subscriber: Subscriber, resume: Hello['resume']): void {
    const { room, table } = this.ledger;
    const seat = this.seatOf(subscriber);
    const known = this.groups.find(({ feed }) => feed.seat === seat);
    const { feed, members } = known ?? { feed: new Feed(table, seat, this.seatScene), members: [] as Member[] };
    const { account, length } = feed;
    const eventsFrom = resume?.account === account && resume.events <= length ? resume.events : 0;
    const events = feed.eventsFrom(eventsFrom, subscriber.paged);
    const more = eventsFrom + events.length < length || undefined;
    const you = this.you(subscriber);
    if (!more) members.push({ subscriber, you, updates: 0 });
    if (!more && !known) this.groups.push({ feed, members });

    this.common ??= this.makeCommon();
    const sinceOwnMove = table.state.play && seat !== null ? eventsSinceOwnMove(table.state.play, seat) : null;
    subscriber.send({
      type: 'scene',
      scene: { you, seat, ...this.common.scene, ...feed.scene },
      account,
      eventsFrom,
      events,
      more,
      movedAt: sinceOwnMove === null ? null : length - sinceOwnMove,
      chat: more ? [] : this.chatFor(subscriber, room.chat),
      now: this.services.clock.now(),
    });
  }

  private sendUpdate(
    member: Member,
    shared: FeedChange['patch'],
    { events, rewind }: FeedChange,
    common: CommonChange | null,
    cause: Commit['request'],
  ): void {
    const you = common?.patch ? this.you(member.subscriber) : member.you;
    const patch = you?.name === member.you?.name ? shared : { ...shared, you: [you] as Patch };
    const lines = common && this.chatFor(member.subscriber, common.said);
    const chat = lines?.length ? lines : undefined;
    member.you = you;
    if (patch || events || chat || rewind)
      member.subscriber.send(
        { type: 'update', n: ++member.updates, patch, events, chat, rewind, done: undefined },
        cause,
      );
  }
}

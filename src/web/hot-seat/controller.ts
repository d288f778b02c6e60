import { RoomConnection, type RoomOptions } from '../../client/room-connection.ts';
import type { Transport } from '../../client/transport.ts';
import type { Decision, Seat } from '../../engine/game.ts';
import { randomHex } from '../../engine/proof.ts';
import type { Device } from '../../local-host/device.ts';
import type { Person, Scene } from '../../protocol/scene.ts';
import { Gate } from './gate.ts';

export interface Player {
  id: string;
  name: string;
  seat: Seat;
}

/** How a device that goes round stands. */
export interface Passing {
  /** Null while the screen is covered, and shows only what an onlooker sees. */
  holder: Player | null;
  players: Player[];
  /** Who should have it next, if play waits for somebody other than its holder. */
  next: Player | null;
  /** A window is being kept open, since only one player at a time can look. */
  paused: boolean;
}

export interface Shown {
  connection: RoomConnection;
  /** Changes whenever nothing of the last picture may stay on the screen. */
  viewer: string;
  /** Null unless there are secrets to keep between people. */
  passing: Passing | null;
}

export interface HotSeatOptions extends Pick<RoomOptions, 'keeper'> {
  code: string;
  owner: Person;
  hasSecrets(game: string): boolean;
}

const keyOf = ({ seat, id }: Decision): string => `${seat} ${id}`;

/** The people round one device. Each has a connection of their own, and this decides whose is on the screen. */
export class HotSeatController {
  /** Null while a connection that matters has yet to answer. The last one must not stay meanwhile: it may hold secrets by now. */
  shown: Shown | null = null;
  private readonly members = new Map<string, RoomConnection>();
  private readonly joining = new Set<string>();
  private readonly listeners = new Set<() => void>();
  /** The table at which the device goes round, and its onlooker. */
  private round: { table: string; onlooker: RoomConnection; gate: Gate } | null = null;
  private holder: string | null = null;
  /** The holder asked for a look, and keeps the device though nothing is due from them. */
  private looking = false;
  private lastSeat = -1;
  /** The windows that the players have let go by. */
  private waved = new Set<string>();
  private held = false;
  private closed = false;

  constructor(
    private readonly device: Device,
    private readonly options: HotSeatOptions,
  ) {
    this.join(options.owner);
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Seats one more person, before the start. */
  async add(name: string): Promise<void> {
    const id = randomHex(4);
    this.joining.add(id);
    try {
      await this.join({ id, name }).send({ type: 'sit' });
    } finally {
      this.joining.delete(id);
      this.review();
    }
  }

  hand(player: Player): void {
    this.holder = player.id;
    this.looking = true;
    this.review();
  }

  cover(): void {
    this.holder = null;
    this.review();
  }

  /** Lets the open windows run out. */
  playOn(): void {
    this.waved = new Set(this.windows());
    this.review();
  }

  /** To be called once the covered board is drawn. It then plays, for all to see, what happened while somebody held it. */
  catchUp(): void {
    if (this.holder === null) this.round?.gate.open();
  }

  close(): void {
    this.closed = true;
    this.round?.onlooker.close();
    for (const member of this.members.values()) member.close();
  }

  private connect(transport: Transport): RoomConnection {
    const connection = new RoomConnection(transport, { keeper: this.options.keeper });
    // All connections hear of a move in one batch, and are looked at after it.
    connection.subscribe(() => queueMicrotask(() => this.review()));
    return connection;
  }

  private join(person: Person): RoomConnection {
    const connection = this.connect(this.device.transport(this.options.code, person));
    this.members.set(person.id, connection);
    return connection;
  }

  private decisionsOf({ id }: Pick<Player, 'id'>): Decision[] {
    const scene = this.members.get(id)?.state.scene;
    return scene?.play && scene.seat !== null && !scene.table.seats[scene.seat].bot ? scene.play.decisions : [];
  }

  private isDue(player: Player): boolean {
    return this.decisionsOf(player).some(({ window }) => !window);
  }

  private windows(): string[] {
    return [...this.members.keys()].flatMap((id) => this.decisionsOf({ id }).filter(({ window }) => window)).map(keyOf);
  }

  /** The first who is due, going round from the last holder. */
  private nextOf(players: Player[]): Player | null {
    const due = players.filter((player) => player.id !== this.holder && this.isDue(player));
    return due.find(({ seat }) => seat > this.lastSeat) ?? due[0] ?? null;
  }

  private review(): void {
    const owner = this.members.get(this.options.owner.id);
    if (this.closed || !owner) return;
    const { scene, link } = owner.state;
    const shown =
      link === 'closed' ? { connection: owner, viewer: '', passing: null } : scene && this.choose(scene, owner);
    this.shown = shown;
    const paused = shown?.passing?.paused ?? false;
    // If the worker has failed, its successor holds nothing.
    if (paused !== this.held) this.device.ask('hold', this.options.code, paused).catch(() => undefined);
    this.held = paused;
    for (const listener of this.listeners) listener();
  }

  private choose({ table }: Scene, owner: RoomConnection): Shown | null {
    const players = table.seats.flatMap(({ person, name }, seat) =>
      person === null ? [] : [{ id: person, name, seat }],
    );
    this.connectOnly(players);
    if (this.round && this.round.table !== table.id) {
      this.round.onlooker.close();
      this.round = null;
    }
    if (table.status === 'open') {
      this.holder = null;
      this.lastSeat = -1;
      return { connection: owner, viewer: '', passing: null };
    }
    if (players.some(({ id }) => !this.members.get(id)?.state.scene)) return null;

    const goesRound = this.round || (players.length > 1 && this.options.hasSecrets(table.game));
    if (goesRound && table.status === 'playing') return this.chooseInRound(table.id, players);
    const holder = players.find(({ id }) => id === this.holder);
    const player = holder && this.isDue(holder) ? holder : (this.nextOf(players) ?? holder ?? players.at(0));
    this.holder = player?.id ?? null;
    this.lastSeat = player?.seat ?? -1;
    const connection = this.members.get(this.holder ?? '') ?? owner;
    return { connection, viewer: goesRound ? (this.holder ?? '') : '', passing: null };
  }

  private chooseInRound(table: string, players: Player[]): Shown | null {
    if (!this.round) {
      const gate = new Gate(this.device.transport(this.options.code, null));
      this.round = { table, gate, onlooker: this.connect(gate.transport) };
      this.holder = null;
    }
    const { onlooker, gate } = this.round;
    if (!onlooker.state.scene) return null;

    const windows = this.windows();
    this.waved = new Set(windows.filter((window) => this.waved.has(window)));
    const paused = windows.length > this.waved.size;
    let holder = players.find(({ id }) => id === this.holder) ?? null;
    if (holder) this.lastSeat = holder.seat;
    if (holder && this.isDue(holder)) this.looking = false;
    else if (!this.looking && (paused || this.nextOf(players))) holder = null;
    this.holder = holder?.id ?? null;
    if (holder) gate.shut();

    const passing = { holder, players, next: this.nextOf(players), paused };
    return { connection: this.members.get(this.holder ?? '') ?? onlooker, viewer: this.holder ?? 'onlooker', passing };
  }

  private connectOnly(players: Player[]): void {
    for (const { id, name } of players) if (!this.members.has(id)) this.join({ id, name });
    for (const [id, member] of this.members) {
      if (id === this.options.owner.id || this.joining.has(id) || players.some((player) => player.id === id)) continue;
      this.members.delete(id);
      member.close();
    }
  }
}

import { RoomConnection, type RoomOptions } from '../../client/room-connection.ts';
import type { Transport } from '../../client/transport.ts';
import type { Decision, Seat } from '../../engine/game.ts';
import { randomHex } from '../../engine/proof.ts';
import { Store } from '../../engine/store.ts';
import type { Device } from '../../local-host/device.ts';
import type { Person, Scene } from '../../protocol/scene.ts';
import { BufferedTransport } from './buffered-transport.ts';

export interface Player {
  id: string;
  name: string;
  seat: Seat;
}

/** Who holds a device that is passed round, and who is next. */
export interface Passing {
  /** Null while the screen is covered, and shows only what an onlooker sees. */
  holder: Player | null;
  players: Player[];
  /** Who should have it next, if play waits for somebody other than its holder. */
  next: Player | null;
  /** A window is being kept open, since only one player at a time can look. */
  paused: boolean;
}

export interface HotSeatScreen {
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

/** Gives each person at a shared device a connection, and decides whose is on the screen. */
export class HotSeatController {
  /** Null until the needed connection has answered. The previous screen must not stay: it may show secrets. */
  readonly screen = new Store<HotSeatScreen | null>(null);
  private readonly members = new Map<string, RoomConnection>();
  private readonly joining = new Set<string>();

  /** The table at which the device goes round, and its onlooker. */
  private round: { table: string; onlooker: RoomConnection; buffer: BufferedTransport } | null = null;
  private holder: string | null = null;
  /** The holder asked for a look, and keeps the device though nothing is due from them. */
  private looking = false;
  private lastSeat = -1;
  /** The reaction windows that the players have chosen not to use. */
  private skipped = new Set<string>();
  private held = false;
  private closed = false;

  constructor(
    private readonly device: Device,
    private readonly options: HotSeatOptions,
  ) {
    this.join(options.owner);
  }

  /** Seats one more person, before the start. */
  async add(name: string): Promise<void> {
    const id = randomHex(4);
    this.joining.add(id);
    try {
      await this.join({ id, name }).send({ type: 'sit' });
    } finally {
      this.joining.delete(id);
      this.update();
    }
  }

  hand(player: Player): void {
    this.holder = player.id;
    this.looking = true;
    this.update();
  }

  cover(): void {
    this.holder = null;
    this.update();
  }

  /** Lets the open windows run out. */
  playOn(): void {
    this.skipped = new Set(this.windows());
    this.update();
  }

  /** To be called once the covered board is drawn. It then plays, for all to see, what happened while somebody held it. */
  catchUp(): void {
    if (this.holder === null) this.round?.buffer.resume();
  }

  close(): void {
    this.closed = true;
    this.round?.onlooker.close();
    for (const member of this.members.values()) member.close();
  }

  private connect(transport: Transport): RoomConnection {
    const connection = new RoomConnection(transport, { keeper: this.options.keeper });
    // All connections hear of a move in one batch, and are looked at after it.
    connection.subscribe(() => queueMicrotask(() => this.update()));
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

  private update(): void {
    const owner = this.members.get(this.options.owner.id);
    if (this.closed || !owner) return;
    const { scene, link } = owner.state;
    const shown =
      link === 'closed' ? { connection: owner, viewer: '', passing: null } : scene && this.choose(scene, owner);

    const paused = shown?.passing?.paused ?? false;
    // If the worker has failed, the next one starts without the hold.
    if (paused !== this.held) this.device.ask('hold', this.options.code, paused).catch(() => undefined);
    this.held = paused;
    this.screen.set(shown);
  }

  private choose({ table }: Scene, owner: RoomConnection): HotSeatScreen | null {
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

  private chooseInRound(table: string, players: Player[]): HotSeatScreen | null {
    if (!this.round) {
      const buffer = new BufferedTransport(this.device.transport(this.options.code, null));
      this.round = { table, buffer, onlooker: this.connect(buffer.transport) };
      this.holder = null;
    }
    const { onlooker, buffer } = this.round;
    if (!onlooker.state.scene) return null;

    const windows = this.windows();
    this.skipped = new Set(windows.filter((window) => this.skipped.has(window)));
    const paused = windows.length > this.skipped.size;
    let holder = players.find(({ id }) => id === this.holder) ?? null;
    if (holder) this.lastSeat = holder.seat;
    if (holder && this.isDue(holder)) this.looking = false;
    else if (!this.looking && (paused || this.nextOf(players))) holder = null;
    this.holder = holder?.id ?? null;
    if (holder) buffer.pause();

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

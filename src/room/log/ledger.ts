import { type Refused, refusal } from '../../engine/refused.ts';
import { runInSlices, type Steps } from '../../engine/steps.ts';
import type { CommandPlan, Commit, RoomEntry, TableEntry, TableOpened } from '../entries.ts';
import type { Append, Services } from '../services.ts';
import { advanceRoom, openedRoom, type RoomState } from '../state/room-state.ts';
import { openedTable } from '../state/table-state.ts';
import { projectionsFor } from './projections.ts';
import { requestKey, Table } from './table.ts';

export const noSuchRoom = (): Refused => refusal(404, 'noSuchRoom');

const entriesOf = (commits: Commit<RoomEntry>[]): RoomEntry[] => commits.flatMap(({ entries }) => entries);

function foldRoom(before: RoomState | null, entries: readonly RoomEntry[]): RoomState {
  const [first, ...rest] = entries;
  if (before) return entries.reduce(advanceRoom, before);
  if (first.type !== 'opened') throw new Error('The log does not begin by opening its room.');
  return rest.reduce(advanceRoom, openedRoom(first));
}

function* foldSteps([first, ...rest]: Commit<RoomEntry>[]): Steps<RoomState> {
  let room = foldRoom(null, first.entries);
  for (const { entries } of rest) {
    room = foldRoom(room, entries);
    yield;
  }
  return room;
}

function roomAppend(code: string, position: number, commit: Commit<RoomEntry>, after: RoomState): Append {
  const { owner, listed, table } = after;
  const talkOnly = commit.entries.every(({ type }) => type === 'said' || type === 'arrived');
  return {
    log: code,
    position,
    commit,
    room: talkOnly ? undefined : { owner, listed, table },
    arrived: commit.entries.flatMap((entry) => (entry.type === 'arrived' ? [entry.person.id] : [])),
  };
}

function openingAppend(id: string, opened: TableOpened, at: number): Append & { commit: Commit<TableEntry> } {
  return { log: id, position: 0, commit: { at, entries: [opened] }, ...projectionsFor(null, openedTable(opened, at)) };
}

/** The appends that make a new room with its first table. */
export function appendsForNewRoom(code: string, entries: RoomEntry[], opened: TableOpened, at: number): Append[] {
  const room = foldRoom(null, entries);
  return [roomAppend(code, 0, { at, entries }, room), openingAppend(room.table, opened, at)];
}

/** A room's log and its present table's, as far as they are stored. Its caller does one thing at a time. */
export class Ledger {
  position = 0;
  /** The request ids of commands that touched the room alone. */
  readonly spent = new Set<string>();

  private constructor(
    readonly code: string,
    public room: RoomState,
    public table: Table,
    private readonly services: Services,
  ) {}

  static async load(code: string, services: Services): Promise<Ledger> {
    const commits = (await services.store.read(code, 0)) as Commit<RoomEntry>[];
    if (commits.length === 0) throw noSuchRoom();
    const room = await runInSlices(foldSteps(commits));
    const ledger = new Ledger(code, room, await Table.load(room.table, code, services), services);
    for (const commit of commits) ledger.acceptRoom(commit, room);
    return ledger;
  }

  /** Reads what others have appended. */
  async catchUp(): Promise<void> {
    const commits = (await this.services.store.read(this.code, this.position)) as Commit<RoomEntry>[];
    const room = foldRoom(this.room, entriesOf(commits));
    if (room.table === this.table.id) await this.table.catchUp(this.services);
    else this.table = await Table.load(room.table, this.code, this.services);
    for (const commit of commits) this.acceptRoom(commit, room);
  }

  /** Stores a plan, and only then applies it in memory. False means that somebody else appended first. */
  async write(plan: CommandPlan, request?: Commit['request']): Promise<boolean> {
    const { services, table } = this;
    const at = services.clock.now();
    const appends: Append[] = [];
    const acceptances: (() => void)[] = [];

    if (plan.table) {
      const commit = { at, request, entries: plan.table };
      const state = table.preview(commit);
      const game = state.header.game === table.game.info.id ? table.game : await services.game(state.header.game);
      appends.push({ log: table.id, position: table.position, commit, ...projectionsFor(table.state, state) });
      acceptances.push(() => table.accept(commit, state, game));
    }
    if (plan.room) {
      const commit = { at, request: plan.table ? undefined : request, entries: plan.room };
      const room = foldRoom(this.room, plan.room);
      appends.push(roomAppend(this.code, this.position, commit, room));
      acceptances.push(() => this.acceptRoom(commit, room));
    }
    if (plan.nextTable) {
      const append = openingAppend(plan.nextTable.id, plan.nextTable.opened, at);
      const next = await Table.opened(append.log, append.commit, services);
      appends.push(append);
      acceptances.push(() => {
        this.table = next;
      });
    }

    if (!(await services.store.append(appends))) return false;
    for (const accept of acceptances) accept();
    try {
      services.stored?.(this.code, appends);
    } catch (error) {
      // The commit stands, so its sender must not be told otherwise.
      services.report(error, { room: this.code });
    }
    return true;
  }

  private acceptRoom({ request }: Commit<RoomEntry>, room: RoomState): void {
    if (request) this.spent.add(requestKey(...request));
    this.room = room;
    this.position++;
  }
}

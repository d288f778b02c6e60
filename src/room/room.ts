import type { MatchFile } from '../engine/match-file.ts';
import { refusal } from '../engine/refused.ts';
import type { Command, Reply } from '../protocol/commands.ts';
import type { TableReport } from '../protocol/http.ts';
import type { Hello } from '../protocol/messages.ts';
import type { Person } from '../protocol/scene.ts';
import { stepOf } from './clocks/deadlines.ts';
import type { CommandContext, RoomSnapshot } from './commands/context.ts';
import { type Change, planCommand, planResend, ROOM_COMMANDS } from './commands/plan.ts';
import { answer, isQuery } from './commands/queries.ts';
import { planUserDeletion } from './commands/user-deletion.ts';
import type { CommandPlan, Commit } from './entries.ts';
import { earlierTable } from './log/earlier-tables.ts';
import { StorageFailed } from './log/guarded-store.ts';
import type { Ledger } from './log/ledger.ts';
import { requestKey, type Table } from './log/table.ts';
import { remarksAfterMove } from './scheduler/remarks.ts';
import { TurnScheduler } from './scheduler/turn-scheduler.ts';
import type { Services } from './services.ts';
import { dueAt, wantsWatching } from './state/due.ts';
import { seatOf } from './state/table-state.ts';
import { matchFileOf } from './sync/match-file.ts';
import { playPicture, tablePicture } from './sync/pictures.ts';
import { removedRefusal, type Subscriber, Subscribers } from './sync/subscribers.ts';

const RACES_BEFORE_GIVING_UP = 30;
const RETRY_MS = 1_000;

export interface CommandRequest {
  /** The sender's own id for it. Without one, a resend is not recognised. */
  id?: string;
  /** The table that the sender means. The default is the present one. */
  table?: string;
  command: Command;
}

/**
 * A room in memory. It does one thing at a time, and every change takes one path: plan, store, and only then
 * tell the subscribers and answer the sender.
 */
export class Room {
  readonly subscribers: Subscribers;
  private readonly scheduler: TurnScheduler;
  private readonly lastSeenAt = new Map<string, number>();
  private readonly loadedAt: number;
  private queue: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private behind = false;
  private awaitingStart: (() => void)[] = [];

  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
  ) {
    this.loadedAt = services.clock.now();
    this.subscribers = new Subscribers(ledger, services);
    this.scheduler = new TurnScheduler(ledger, services, () => this.wake());
    this.subscribers.recount();
    this.scheduler.review();
  }

  get listed(): boolean {
    return this.ledger.room.listed;
  }

  /** When it next has something scheduled, as the store should have it. */
  get dueAt(): number | null {
    return dueAt(this.ledger.table.state);
  }

  /** Whether it may leave memory: nobody is here, and nothing is due before `time`. */
  isIdleUntil(time: number): boolean {
    return this.subscribers.size === 0 && this.tasks === 0 && (this.dueAt ?? time) >= time;
  }

  /** Resolves once the command is stored. Throws `Refused`, having changed nothing. */
  async run(person: Person, { id, table, command }: CommandRequest): Promise<Reply> {
    this.lastSeenAt.set(person.id, this.services.clock.now());
    const tableId = ROOM_COMMANDS.has(command.type) ? undefined : table;
    if (isQuery(command)) return answer(await this.readTable(tableId, () => this.contextFor(person, tableId)), command);
    const plan = async (): Promise<CommandPlan> => this.plan(await this.contextFor(person, tableId), command, id);
    const request: Commit['request'] = id === undefined ? undefined : [person.id, id];
    const reply = await this.enqueue(() => this.change(plan, request, command.type === 'act'));
    if (command.type === 'start' && this.ledger.table.state.header.stage === 'starting') {
      await new Promise<void>((resolve) => this.awaitingStart.push(resolve));
    }
    return reply;
  }

  admit(subscriber: Subscriber, resume: Hello['resume']): Promise<void> {
    return this.read(async () => {
      this.refuseIfRemoved(subscriber.person);
      this.subscribers.admit(subscriber, resume);
      this.markWatched();
    });
  }

  release(subscriber: Subscriber): void {
    if (subscriber.person) this.lastSeenAt.set(subscriber.person.id, this.services.clock.now());
    this.subscribers.release(subscriber);
  }

  report(person: Person | null, tableId: string): Promise<TableReport> {
    return this.readTable(tableId, async () => {
      this.refuseIfRemoved(person);
      const table = await this.tableWithId(tableId);
      if (table === this.ledger.table) this.markWatched();
      const seat = seatOf(table.state.header, person?.id);
      if (person && seat !== null) this.lastSeenAt.set(person.id, this.services.clock.now());
      const picture = tablePicture(table, this.ledger.room, this.subscribers.present);
      const { status, staged } = picture;
      const notStarted = { view: null, choices: null, decisions: [], waiting: [], result: null };
      const play = playPicture(table.state, seat).play ?? notStarted;
      return { status, ...play, seat, events: [...table.events(seat)], room: this.ledger.code, staged, table: picture };
    });
  }

  /** The step that the present table is waiting for a person to take, and how far its log has come. */
  turnOf(person: string): Promise<{ step: string; position: number } | null> {
    return this.read(async () => {
      const { state, position } = this.ledger.table;
      const turn = state.timing.turns.find(({ decision }) => decision.seat === seatOf(state.header, person));
      return turn ? { step: stepOf(turn.decision), position } : null;
    });
  }

  matchFile(tableId: string): Promise<MatchFile> {
    return this.readTable(tableId, async () => matchFileOf((await this.tableWithId(tableId)).state, this.ledger.room));
  }

  /** For somebody whose data is being deleted. */
  async removeDeletedUser(person: string): Promise<void> {
    const plan = async (): Promise<CommandPlan> => planUserDeletion(this.snapshot(this.ledger.table), person);
    await this.enqueue(() => this.change(plan));
  }

  /** The next position of each of its logs. */
  nextPositions(): { log: string; position: number }[] {
    const { code, position, table } = this.ledger;
    return [
      { log: code, position },
      { log: table.id, position: table.position },
    ];
  }

  /** Reads what another node or tab has stored, and tells the subscribers. */
  refresh(): Promise<void> {
    return this.enqueue(() => this.catchUp());
  }

  /** Does the first thing that is due, if anything is. */
  wake(): void {
    const plan = async (): Promise<CommandPlan> =>
      this.scheduler.planDue(this.snapshot(this.ledger.table), this.subscribers.size > 0);
    this.enqueue(() => this.change(plan, undefined, true)).then(
      () => this.scheduler.review(),
      (error: unknown) => {
        this.reportInBackground(error);
        this.scheduler.standBy(RETRY_MS);
      },
    );
  }

  /** Resolves when all that was asked before is done. */
  async close(): Promise<void> {
    this.scheduler.stop();
    while (this.tasks > 0) await this.queue;
  }

  private enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const finish = (): void => {
      this.tasks--;
    };
    this.tasks++;
    const done = this.queue.then(task);
    this.queue = done.then(finish, finish);
    return done;
  }

  private read<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.enqueue(async () => {
      if (this.behind || this.services.store.shared) await this.catchUp();
      return task();
    });
  }

  private async catchUp(): Promise<void> {
    const [room, state] = [this.ledger.room, this.ledger.table.state];
    await this.ledger.catchUp();
    this.behind = false;
    if (room !== this.ledger.room || state !== this.ledger.table.state) this.announce();
    if (state !== this.ledger.table.state) this.scheduler.standBy(RETRY_MS);
  }

  /**
   * A move rests on the table's log alone, whose key refuses it if another node has written. So on a shared store it is
   * tried from memory first, and the room catches up only if that is refused or comes to nothing.
   */
  private async change(
    planner: () => Promise<CommandPlan>,
    request?: Commit['request'],
    isMove = false,
  ): Promise<Reply> {
    const { shared } = this.services.store;
    if (shared && isMove && !this.behind) {
      const plan = await planner().catch(() => null);
      if (plan?.table && (await this.store(plan, request))) return plan.reply ?? {};
    }
    for (let race = 0; race < RACES_BEFORE_GIVING_UP; race++) {
      if (this.behind || shared) await this.catchUp();
      const plan = await planner();
      if (!(plan.room || plan.table) || (await this.store(plan, request))) return plan.reply ?? {};
      this.behind = true;
    }
    throw refusal(503, 'tableBusy');
  }

  /** False means that the plan must be made afresh. */
  private async store(plan: CommandPlan, request?: Commit['request']): Promise<boolean> {
    try {
      if (!(await this.ledger.write(plan, request))) return false;
    } catch (error) {
      if (!(error instanceof StorageFailed)) throw error;
      // The append may have gone through. If so, its id now shows as used, and the sender is told that it did.
      this.behind = true;
      await this.catchUp();
      const key = request && requestKey(...request);
      if (key && (this.ledger.table.spent.has(key) || this.ledger.spent.has(key))) return true;
      throw error;
    }
    this.announce(request);
    if (plan.table || plan.nextTable) this.scheduler.review();
    if (this.ledger.table.game.remarks && plan.table?.at(-1)?.type === 'acted') this.postRemarks();
    return true;
  }

  private announce(cause?: Commit['request']): void {
    this.subscribers.publish(cause);
    if (this.subscribers.size > 0) this.markWatched();
    if (this.awaitingStart.length === 0 || this.ledger.table.state.header.stage === 'starting') return;
    for (const resolve of this.awaitingStart.splice(0)) resolve();
  }

  /** Keeps a table where only bots play awake, or wakes it. */
  private markWatched(): void {
    const isWanted = (): boolean => wantsWatching(this.ledger.table.state, this.services.clock.now());
    if (!isWanted()) return;
    const plan = async (): Promise<CommandPlan> => (isWanted() ? { table: [{ type: 'watched' }] } : {});
    this.enqueue(() => this.change(plan)).catch((error: unknown) => this.reportInBackground(error));
  }

  /** Remarks follow the move in a commit of their own, so that they can neither delay nor fail it. */
  private postRemarks(): void {
    const report = (error: unknown): void => this.reportInBackground(error);
    try {
      const room = remarksAfterMove(this.snapshot(this.ledger.table));
      if (room.length > 0) this.enqueue(() => this.change(async () => ({ room }))).catch(report);
    } catch (error) {
      report(error);
    }
  }

  /** For work that nobody waits on. The store has reported its own failures already. */
  private reportInBackground(error: unknown): void {
    if (!(error instanceof StorageFailed)) this.services.report(error, { table: this.ledger.table.id });
  }

  private plan(context: CommandContext, command: Change, id: string | undefined): CommandPlan | Promise<CommandPlan> {
    const key = id === undefined ? '' : requestKey(context.person.id, id);
    const spentOn = context.table.spent.get(key) ?? (command.type !== 'act' && this.ledger.spent.has(key) ? [] : null);
    return spentOn ? planResend(context, command, spentOn) : planCommand(context, command);
  }

  private refuseIfRemoved(person: Person | null): void {
    if (person && this.ledger.room.removed.includes(person.id)) throw removedRefusal();
  }

  private tableWithId(id: string | undefined): Table | Promise<Table> {
    const { table } = this.ledger;
    return id === undefined || id === table.id ? table : earlierTable(this.ledger, id, this.services);
  }

  /** An earlier table is loaded outside the queue, so that the present one plays on meanwhile. */
  private async readTable<Value>(id: string | undefined, task: () => Promise<Value>): Promise<Value> {
    await this.tableWithId(id);
    return this.read(task);
  }

  private async contextFor(person: Person, tableId: string | undefined): Promise<CommandContext> {
    this.refuseIfRemoved(person);
    return Object.assign(this.snapshot(await this.tableWithId(tableId)), { person });
  }

  private snapshot(table: Table): RoomSnapshot {
    const { services } = this;
    const { code, room } = this.ledger;
    const { present } = this.subscribers;
    const absence = (person: string): number =>
      present.has(person) ? 0 : Math.max(1, services.clock.now() - (this.lastSeenAt.get(person) ?? this.loadedAt));
    return { code, room, table, header: table.state.header, services, present, absence };
  }
}

import { randomHex } from '../engine/proof.ts';
import { Refused, refusal } from '../engine/refused.ts';
import { Store } from '../engine/store.ts';
import type { CommandInput, Problem, Reply } from '../protocol/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ClientMessage, HostMessage, Update } from '../protocol/messages.ts';
import { applyPatch } from '../protocol/patch.ts';
import type { ChatLine, GameEvent, Scene } from '../protocol/scene.ts';
import { type PledgeStorage, Pledges } from './pledges.ts';
import type { Channel, Transport } from './transport.ts';

export interface RoomOptions {
  token?: string;
  /** Connects as a TV: public information only. */
  display?: boolean;
  keeper?: PledgeStorage;
}

/** Never changed in place, and unchanged parts keep their reference. */
export interface RoomState {
  link: 'connecting' | 'live' | 'reconnecting' | 'closed';
  /** Why the host closed the connection. */
  problem: Problem | null;
  scene: Scene | null;
  events: readonly GameEvent[];
  /** How many events arrived at once on the last reconnection. */
  missed: number;
  /** The number of events up to this player's last move, as of the last whole scene. */
  movedAt: number | null;
  chat: readonly ChatLine[];
}

interface Unanswered {
  message: ClientMessage;
  resolve(reply: Reply): void;
  reject(error: Refused): void;
}

/** One viewer's live picture of a room. Commands are sent again after a lost connection, and act once. */
export class RoomConnection {
  private readonly store = new Store<RoomState>({
    link: 'connecting',
    problem: null,
    scene: null,
    events: [],
    missed: 0,
    movedAt: null,
    chat: [],
  });
  /** For `useSyncExternalStore`, with `get`. Returns a function that unsubscribes. */
  readonly subscribe = this.store.subscribe;
  readonly get = this.store.get;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly pledges: Pledges;
  private readonly channel: Channel;
  private account: string | null = null;
  /** The pages of a long run of events, until the last has come. They outlast a lost connection. */
  private paging: { account: string; events: readonly GameEvent[] } | null = null;
  private updates = 0;
  private clockOffset = 0;

  constructor(
    transport: Transport,
    private readonly options: RoomOptions = {},
  ) {
    this.pledges = new Pledges(options.keeper);
    this.channel = transport({
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      lost: () => this.markLost(),
    });
  }

  /** A subclass may override this, so the class itself reads `get()`. */
  get state(): RoomState {
    return this.store.get();
  }

  /** The host's time, against which deadlines are told. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  /** Resolves once the command is stored and `state` shows it. A refusal is thrown as `Refused`. */
  send(command: CommandInput): Promise<Reply> {
    return this.get().link === 'closed' ? Promise.reject(this.closedRefusal()) : this.request(command, this.get());
  }

  private request(command: CommandInput, { link, scene }: RoomState): Promise<Reply> {
    const id = randomHex(6);
    const message: ClientMessage = { type: 'command', id, table: scene?.table.id, command };
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { message, resolve, reject });
      if (link === 'live') this.channel.send(message);
    });
  }

  /** Plays an action. An answer to a decision that has closed meanwhile is refused; an optional action is not. */
  async act(action: unknown): Promise<void> {
    await this.send({ type: 'act', action, decision: this.get().scene?.play?.decisions[0]?.id });
  }

  close(problem: Problem | null = null): void {
    this.change({ link: 'closed', problem });
    this.channel.close();
    for (const { reject } of this.unanswered.values()) reject(this.closedRefusal());
    this.unanswered.clear();
  }

  private closedRefusal(): Refused {
    const { problem } = this.get();
    return problem ? Refused.from(problem) : refusal(503, 'closed');
  }

  private get held(): { account: string | null; events: readonly GameEvent[] } {
    return this.paging ?? { account: this.account, events: this.get().events };
  }

  private greet(): void {
    const { token, display } = this.options;
    const { account, events } = this.held;
    const resume = account === null ? undefined : { account, events: events.length };
    this.channel.send({ type: 'hello', token, display, resume, paged: true, doneInUpdate: true, compact: true });
  }

  private markLost(): void {
    if (this.get().link === 'live') this.change({ link: 'reconnecting' });
  }

  private receive(message: HostMessage): void {
    if (this.get().link === 'closed') return;
    if (message.type === 'scene') this.takeScene(message);
    else if (message.type === 'update') this.takeUpdate(message);
    else if (message.type === 'pong') this.clockOffset = message.now - performance.now();
    else if (message.type === 'done') this.answered(message.id)?.resolve(message.reply ?? {});
    else if (message.type === 'refused') {
      this.answered(message.id)?.reject(Refused.from(message.problem));
    } else if (message.retry) this.change({ problem: message.problem });
    else this.close(message.problem);
  }

  private answered(id = ''): Unanswered | undefined {
    const command = this.unanswered.get(id);
    this.unanswered.delete(id);
    return command;
  }

  private takeScene(message: Extract<HostMessage, { type: 'scene' }>): void {
    const events = [...this.held.events.slice(0, message.eventsFrom), ...message.events];
    this.paging = message.more ? { account: message.account, events } : null;
    if (message.more) {
      this.greet();
      return;
    }
    const wasLive = this.get().link === 'live';
    const missed = message.account === this.account ? events.length - this.get().events.length : 0;
    this.account = message.account;
    this.updates = 0;
    this.clockOffset = message.now - performance.now();
    if (!wasLive) for (const command of this.unanswered.values()) this.channel.send(command.message);
    this.change({
      link: 'live',
      problem: null,
      scene: message.scene,
      events,
      missed,
      movedAt: message.movedAt,
      chat: message.chat,
    });
  }

  private takeUpdate({ n, patch, events, chat, rewind, done }: Update): void {
    const before = this.get();
    if (done !== undefined) this.answered(done)?.resolve({});
    if (before.link !== 'live') return;
    if (n !== ++this.updates) {
      this.markLost();
      this.greet();
      return;
    }
    if (rewind) this.account = rewind.account;
    const kept = rewind ? before.events.slice(0, rewind.events) : before.events;
    this.change({
      scene: patch === undefined ? before.scene : applyPatch(before.scene, patch),
      events: events ? kept.concat(events) : kept,
      ...(rewind && { missed: 0, movedAt: before.movedAt && Math.min(before.movedAt, kept.length) }),
      chat: chat ? before.chat.concat(chat).slice(-LIMITS.chatLinesKept) : before.chat,
    });
  }

  private change(change: Partial<RoomState>): void {
    const state = { ...this.get(), ...change };
    const pledge = state.link === 'live' && state.scene && this.pledges.answer(state.scene);
    // A value that comes too late is simply left out of the seed, which checking the dice then reports.
    // It is sent first, so that it comes before any command that a listener sends.
    if (pledge) this.request(pledge, state).catch(() => undefined);
    this.store.set(state);
  }
}

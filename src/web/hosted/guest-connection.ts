import { RoomConnection, type RoomOptions, type RoomState } from '../../client/room-connection.ts';
import type { Transport } from '../../client/transport.ts';
import { refusal } from '../../engine/refused.ts';
import type { CommandInput, Reply } from '../../protocol/commands.ts';
import type { KeptResult } from './saved-results.ts';

interface GuestConnectionOptions extends RoomOptions {
  kept?: KeptResult;
  keep?(result: KeptResult): void;
}

/** A guest's connection to a hosted room. While the host is away its clocks stand still and its result stays. */
export class GuestConnection extends RoomConnection {
  private result: KeptResult | undefined;
  private askedFor: string | null = null;
  private stoppedAt: number | null = null;
  private shown: { from: RoomState; state: RoomState } | null = null;

  constructor(
    transport: Transport,
    private readonly guest: GuestConnectionOptions = {},
  ) {
    super(transport, guest);
    this.result = guest.kept;
    this.subscribe(() => this.follow());
  }

  /** Whether `state` is the kept result, in place of a room that cannot be reached. */
  get showsKept(): boolean {
    const { link, problem, scene } = super.state;
    if (!this.result || link === 'live') return false;
    if (link === 'closed') return problem?.code === 'noSuchRoom';
    return problem?.code === 'hostAway' && scene?.table.status !== 'playing';
  }

  override get state(): RoomState {
    const from = super.state;
    if (!this.result || !this.showsKept) return from;
    const { scene, events, chat } = this.result;
    if (this.shown?.from !== from)
      this.shown = { from, state: { ...from, link: 'live', problem: null, missed: 0, scene, events, chat } };
    return this.shown.state;
  }

  override now(): number {
    return this.stoppedAt ?? super.now();
  }

  override send(command: CommandInput): Promise<Reply> {
    const { match, scene } = this.result ?? {};
    if (command.type === 'matchFile' && match !== undefined && scene?.table.id === this.state.scene?.table.id)
      return Promise.resolve({ match });
    if (this.showsKept) return Promise.reject(refusal(503, 'hostAway.left'));
    return super.send(command);
  }

  private follow(): void {
    const { link, problem, scene, events, chat } = super.state;
    if (link === 'live') this.stoppedAt = null;
    else if (problem?.code === 'hostAway') this.stoppedAt ??= super.now();
    if (link !== 'live' || scene?.table.status !== 'finished') return;

    const { id } = scene.table;
    const match = this.result?.scene?.table.id === id ? this.result.match : undefined;
    this.keep({ scene, events, chat, match });
    // It is asked for at once, since the host may close its tab at any moment.
    if (match !== undefined || this.askedFor === id || !scene.you) return;
    this.askedFor = id;
    super.send({ type: 'matchFile' }).then(
      (reply) => {
        if (this.result?.scene?.table.id === id) this.keep({ ...this.result, match: reply.match });
      },
      () => {
        this.askedFor = null;
      },
    );
  }

  private keep(result: KeptResult): void {
    const before = this.result;
    this.result = result;
    // People coming and going, and their chat, are not worth writing a whole match again.
    const isNew = before?.scene?.table.id !== result.scene?.table.id || before?.match !== result.match;
    if (isNew || before?.events.length !== result.events.length) this.guest.keep?.(result);
  }
}

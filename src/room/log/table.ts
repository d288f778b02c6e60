import { botNamed } from '../../engine/bot-levels.ts';
import { Journal } from '../../engine/events.ts';
import type { Decision, Game, Seat } from '../../engine/game.ts';
import { type Refused, refusal } from '../../engine/refused.ts';
import { runAtOnce, runInSlices, type Steps } from '../../engine/steps.ts';
import type { GameEvent } from '../../protocol/scene.ts';
import type { BotRequest } from '../bot-request.ts';
import type { Commit, TableEntry } from '../entries.ts';
import type { Services } from '../services.ts';
import { prepareOrigin } from '../state/origin.ts';
import { type MoveNode, movesSince } from '../state/play.ts';
import { advanceTable, openedTable, playOf, type TableState } from '../state/table-state.ts';

export const noSuchTable = (): Refused => refusal(404, 'noSuchTable');

export const requestKey = (person: string, id: string): string => `${person} ${id}`;

/** The game changes only before the start, so one that was chosen and dropped again need no longer be served. */
function gameAfter(commits: readonly Commit<TableEntry>[], before: string): string {
  let game = before;
  for (const { entries } of commits) for (const entry of entries) if (entry.type === 'configured') game = entry.game;
  return game;
}

/** A table as far as its log is stored. It holds nothing that has not been stored. */
export class Table {
  position = 0;
  /** The entries that each request id led to. An id stays used after an undo. */
  readonly spent = new Map<string, TableEntry[]>();
  /** The events up to `last`. It is brought up to date when it is read, and an undo begins a new one. */
  private journal: { events: Journal<GameEvent>; last: MoveNode | null; undos: number } | null = null;

  private constructor(
    readonly id: string,
    public state: TableState,
    public game: Game,
  ) {}

  /** `later` is the rest of its log, if it has more. */
  static async opened(
    id: string,
    commit: Commit<TableEntry>,
    services: Services,
    later: Commit<TableEntry>[] = [],
  ): Promise<Table> {
    const [entry] = commit.entries;
    if (entry.type !== 'opened') throw new Error('The log does not begin by opening its table.');
    const table = new Table(id, openedTable(entry, commit.at), await services.game(gameAfter(later, entry.game)));
    table.position = 1;
    if (entry.staging?.origin) await prepareOrigin(table.game, entry.staging.origin);
    await table.replay(later, services);
    if (later.length > 0) await runInSlices(table.journalSteps());
    return table;
  }

  static async load(id: string, room: string, services: Services): Promise<Table> {
    const [first, ...rest] = (await services.store.read(id, 0)) as Commit<TableEntry>[];
    const opened = first?.entries[0];
    if (opened?.type !== 'opened' || opened.room !== room) throw noSuchTable();
    return Table.opened(id, first, services, rest);
  }

  /** Reads what others have appended. */
  async catchUp(services: Services): Promise<void> {
    await this.replay((await services.store.read(this.id, this.position)) as Commit<TableEntry>[], services);
  }

  /** The state that a commit would give. */
  preview({ at, entries }: Commit<TableEntry>): TableState {
    return entries.reduce((state, entry) => advanceTable(state, entry, at, this.game), this.state);
  }

  /** Moves on to a stored commit and the state that it gives. */
  accept(commit: Commit<TableEntry>, state: TableState, game: Game): void {
    if (commit.request) this.spent.set(requestKey(...commit.request), commit.entries);
    this.state = state;
    this.game = game;
    this.position++;
  }

  /** The same array until the next undo, grown on each call by what is new. */
  events(seat: Seat | null): readonly GameEvent[] {
    const { journal, state } = this;
    const isCurrent = journal && journal.last === state.play?.last && journal.undos === state.play.undos;
    return (isCurrent ? journal.events : runAtOnce(this.journalSteps())).seenBy(seat);
  }

  /** What a bot is told of an open decision: only what its seat knows. */
  botRequest(level: string, decision: Decision): BotRequest {
    const { view, choices } = playOf(this.state).match.picture(decision.seat);
    const events = botNamed(this.game, level).ignoresEvents ? [] : this.events(decision.seat);
    return { game: this.game.info.id, level, decision, view, choices, events };
  }

  private *journalSteps(): Steps<Journal<GameEvent>> {
    const { play } = this.state;
    const undos = play?.undos ?? 0;
    if (this.journal?.undos !== undos) this.journal = { events: new Journal(), last: null, undos };
    const { journal } = this;
    for (const node of play ? movesSince(play, journal.last) : []) {
      journal.events.append(node.events);
      journal.last = node;
      yield;
    }
    return journal.events;
  }

  private async replay(commits: Commit<TableEntry>[], services: Services): Promise<void> {
    const id = gameAfter(commits, this.game.info.id);
    const game = id === this.game.info.id ? this.game : await services.game(id);
    await runInSlices(this.replaySteps(commits, game));
  }

  private *replaySteps(commits: Commit<TableEntry>[], game: Game): Steps {
    for (const commit of commits) {
      let state = this.state;
      for (const entry of commit.entries) {
        // A log that the rules would refuse is damaged, and playing on from it would hide that.
        if (entry.type === 'acted') playOf(state).match.check(entry.seat, entry.action);
        state = advanceTable(state, entry, commit.at, game);
      }
      const { rulesVersion } = state.header;
      if (state.header.game === game.info.id && rulesVersion > game.rulesVersion) {
        throw new Error(`The table was played by a newer version of the rules, ${rulesVersion}.`);
      }
      this.accept(commit, state, game);
      yield;
    }
  }
}

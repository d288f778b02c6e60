import type { Seat } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { refusal } from '../../engine/refused.ts';
import { runInSlices, type Steps } from '../../engine/steps.ts';
import type { Reply } from '../../protocol/commands.ts';
import type { HistoryFrame, HistoryPatch } from '../../protocol/history.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { diff } from '../../protocol/patch.ts';
import type { Table } from '../log/table.ts';
import { type MoveNode, movesSince, type Play } from '../state/play.ts';
import { firstPlay, seatOf } from '../state/table-state.ts';

/** What one viewer has seen of a match. A move that they could not notice adds no frame, so their number gives nothing away. */
class ViewerHistory {
  readonly patches: HistoryPatch[] = [];
  private frame: HistoryFrame | null = null;
  private events = 0;
  private readonly moves: MoveNode[] = [];
  private played = 0;

  constructor(
    private match: Match,
    private readonly seat: Seat | null,
    readonly undos: number,
  ) {}

  /** Plays on until it has `count` frames, or all. Several callers may take steps in turn. */
  *catchUp(play: Play, count: number): Steps {
    for (const node of movesSince(play, this.moves.at(-1))) this.moves.push(node);
    while (this.played < this.moves.length && this.patches.length < count) {
      const { move, events } = this.moves[this.played];
      // A view may share parts with its state, so the state behind the last one must stay as it is.
      const match = this.match.clone();
      if (move) match.apply(move.seat, move.action);
      const { view, waiting, result } = match.picture(this.seat);
      const frame = { view, waiting, result };
      const patch = diff(this.frame, frame);
      const fresh = events.seenBy(this.seat).length;
      this.match = match;
      this.played++;
      this.frame = frame;
      this.events += fresh;
      if (patch !== undefined || fresh > 0) this.patches.push({ patch: patch ?? {}, events: this.events });
      yield;
    }
  }
}

/** Kept for as long as the table is in memory, so that asking again costs only the moves since. */
const histories = new WeakMap<Table, Map<Seat | null, ViewerHistory>>();

/** One page of what this person has seen of the match. */
export async function lookBack(table: Table, person: string, from: number): Promise<Reply> {
  const { header, play } = table.state;
  if (!play) throw refusal(409, 'notStarted');
  const seat = seatOf(header, person);
  const kept = histories.get(table) ?? new Map<Seat | null, ViewerHistory>();
  let history = kept.get(seat);
  if (history?.undos !== play.undos) {
    const { match } = firstPlay(header, table.game);
    history = new ViewerHistory(match, seat, play.undos);
    histories.set(table, kept.set(seat, history));
  }
  const end = from + LIMITS.momentsInPage;
  await runInSlices(history.catchUp(play, end + 1));
  const { patches, undos } = history;
  return { history: { moments: patches.slice(from, end), more: end < patches.length, undos } };
}

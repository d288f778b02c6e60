import { Journal } from '../../engine/events.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { Match, type MatchSetup, type Move } from '../../engine/match.ts';
import type { MatchFile } from '../../engine/match-file.ts';
import { Refused } from '../../engine/refused.ts';
import { diff } from '../../protocol/patch.ts';
import type { GameEvent } from '../../protocol/scene.ts';
import type { Acted } from '../entries.ts';
import { forkOrigin } from './origin.ts';

/** The start or one move, linked to what came before, so that a copy and an undo cost nothing. */
export interface MoveNode {
  move: Move | null;
  /** Set if the table made the move, and not the seat's player. */
  auto?: Acted['auto'];
  events: Journal<GameEvent>;
  previous: MoveNode | null;
}

/** A match at a table. Immutable: each move gives a new one. */
export interface Play {
  match: Match;
  last: MoveNode;
  /** The way back to before one seat's last action, and the moves since, which that seat could not see. */
  undo: { seat: Seat; before: Play; unseen: readonly Move[] } | null;
  undos: number;
}

export function beginPlay(game: Game, setup: MatchSetup, origin?: MatchFile): Play {
  const fresh = new Journal<GameEvent>();
  const { match, events } = origin
    ? forkOrigin(game, origin, setup.seed)
    : { match: Match.start(game, setup, fresh), events: fresh };
  return { match, last: { move: null, events, previous: null }, undo: null, undos: 0 };
}

/** The move must have passed `check`. */
export function playMove(play: Play, { seat, action, auto }: Omit<Acted, 'type'>): Play {
  const events = new Journal<GameEvent>();
  const match = play.match.clone();
  const move = { seat, action };
  match.apply(seat, action, events);
  const next: Play = { match, last: { move, auto, events, previous: play.last }, undo: null, undos: play.undos };

  if (!auto && mayBeUndone(play.match, match, move)) {
    next.undo = { seat, before: { ...play, undo: null }, unseen: [] };
  } else if (play.undo && play.undo.seat !== seat && !isNoticed(play.undo.seat, play, next)) {
    // Withdrawing the offer would tell its holder that somebody had acted in secret.
    next.undo = { ...play.undo, unseen: [...play.undo.unseen, move] };
  }
  return next;
}

function mayBeUndone(before: Match, after: Match, { seat, action }: Move): boolean {
  const { game } = before;
  if (!game.undoable?.(before.state, seat, action) || after.result) return false;
  return before.chance.draws === after.chance.draws && !diff(game.points?.(before.state), game.points?.(after.state));
}

function isNoticed(seat: Seat, before: Play, after: Play): boolean {
  if (after.last.events.seenBy(seat).length > 0) return true;
  try {
    return diff(before.match.picture(seat), after.match.picture(seat)) !== undefined;
  } catch {
    // One seat's broken view must not refuse another's move. It is reported when that seat is next sent its scene.
    return true;
  }
}

export function undoMove(play: Play): Play {
  if (!play.undo) throw new Error('The log undoes a move that cannot be undone.');
  let undone = play.undo.before;
  for (const move of play.undo.unseen) {
    try {
      undone.match.check(move.seat, move.action);
      undone = playMove(undone, move);
    } catch (error) {
      // A move that rested on the one taken back goes with it.
      if (!(error instanceof Refused)) throw error;
    }
  }
  return { ...undone, undo: null, undos: play.undos + 1 };
}

/** The moves after `since`, oldest first. Without it, all of them. */
export function movesSince(play: Play, since: MoveNode | null = null): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (let node: MoveNode | null = play.last; node && node !== since; node = node.previous) nodes.push(node);
  return nodes.reverse();
}

/** How many events a seat has been told since its player last moved, or null if they never have. */
export function eventsSinceOwnMove(play: Play, seat: Seat): number | null {
  let count = 0;
  for (let node: MoveNode | null = play.last; node; node = node.previous) {
    if (node.move?.seat === seat && !node.auto) return count;
    count += node.events.seenBy(seat).length;
  }
  return null;
}

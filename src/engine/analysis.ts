import type { Phrase } from '../i18n/phrase.ts';
import { botNamed } from './bot-levels.ts';
import { cloneState } from './defaults.ts';
import type { Game, GameTypes, Seat } from './game.ts';
import { canonicalJson } from './json.ts';
import type { Match } from './match.ts';
import { QuickRandom } from './random.ts';
import { playOut } from './search.ts';
import type { Timeline } from './timeline.ts';

const TURNING_POINTS = 5;
/** A smaller change is within the noise of an estimate. */
const LEAST_SWING = 0.05;
/** A swing counts for as much of it as lasts for this share of the match. */
const LASTING = 0.04;
/** Of a log line, for a game without `words.importance`. */
const IMPORTANCE = { heading: 0, minor: 0.5, plain: 1 };
/** A less important event names a turning point only if the moves before it had nothing better. */
const NOTABLE = 1;
const LOOK_BACK = 12;
/** For a game without an `estimate`: the random actions that a match's positions share, and the most for any one. */
const PLAYOUT_STEPS = { match: 2_000_000, position: 20_000 };
/** The part of the progress that the graph takes. The rest is the bot's. */
const GRAPH_SHARE = 0.7;

/** Seats whose chances are the same all through the match, and that chance in each position. */
export interface Curve {
  seats: Seat[];
  chances: number[];
}

/** A decision, and what the `hard` bot would have made of it with that seat's knowledge. */
export interface Advice {
  at: number;
  seat: Seat;
  played: Phrase;
  /** Null if the bot would have played the same. */
  preferred: Phrase | null;
}

export interface TurningPoint {
  /** The position after the move that turned the match. */
  at: number;
  /** The side whose chance changed most. */
  seats: Seat[];
  from: number;
  to: number;
  /** The log's line for the event that mattered, with everything shown. */
  told: Phrase | null;
  /** Whether the move drew on chance. */
  luck: boolean;
  /** Empty if nobody had a choice. Several where seats decided at the same time. */
  advice: Advice[];
  /** The loser resigned or left here. */
  conceded?: true;
}

export interface Analysis {
  curves: Curve[];
  turningPoints: TurningPoint[];
}

/** Each seat's chance of being among the winners, judged from the true state of a match of `length` actions. */
export function chancesIn<T extends GameTypes>(match: Match<T>, length: number): number[] {
  const { game, seats, state, result } = match;
  if (result) return Array.from({ length: seats }, (_, seat) => Number(result.winners.includes(seat)));
  // With the same draws in every position, the noise of playouts does not pass for a swing.
  const random = new QuickRandom('estimate');
  if (game.estimate) return game.estimate(state, random);
  const budget = Math.min(PLAYOUT_STEPS.position, PLAYOUT_STEPS.match / length);
  // One win for each seat to begin with, so that a handful of long playouts does not pass for certainty.
  const wins = Array<number>(seats).fill(1);
  let playouts = seats;
  for (let steps = 0; steps < budget; ) {
    const copy = cloneState(game, state);
    game.reshuffle?.(copy, random);
    const playout = playOut(game, copy, random);
    steps += Math.max(1, playout.steps);
    if (!playout.result) continue;
    playouts++;
    for (const seat of playout.result.winners) wins[seat]++;
  }
  return wins.map((count) => count / playouts);
}

/** The same file always gives the same analysis. `progress` is told the share that is done. */
export function analyse<T extends GameTypes>(
  timeline: Timeline<T>,
  progress: (done: number) => void = () => {},
): Analysis {
  const positions = Array.from({ length: timeline.length + 1 }, (_, at) => {
    progress((GRAPH_SHARE * at) / (timeline.length + 1));
    return chancesIn(timeline.matchAt(at), timeline.length);
  });
  // The rules know nothing of a resignation, and go on giving the loser a chance.
  const winners = (timeline.file.ending && timeline.result?.winners) || [];
  const swings = greatestSwings(curvesOf(positions), positions.length - Number(winners.length > 0));
  const turningPoints = swings.map((swing, index): TurningPoint => {
    progress(GRAPH_SHARE + ((1 - GRAPH_SHARE) * index) / swings.length);
    const cause = causeOf(timeline, swing.at, swings[index - 1]?.at ?? 0);
    const at = cause?.at ?? swing.at;
    return {
      ...swing,
      told: cause?.text ?? null,
      luck: timeline.matchAt(at).chance.draws > timeline.matchAt(at - 1).chance.draws,
      advice: movesBehind(timeline, at - 1).flatMap((move) => adviceAt(timeline, move) ?? []),
    };
  });
  if (winners.length > 0) {
    const at = timeline.length;
    const from = positions[at][winners[0]];
    positions[at] = positions[at].map((_, seat) => Number(winners.includes(seat)));
    turningPoints.push({ at, seats: winners, from, to: 1, told: null, luck: false, advice: [], conceded: true });
  }
  return { curves: curvesOf(positions), turningPoints };
}

function curvesOf(positions: readonly number[][]): Curve[] {
  const curves = new Map<string, Curve>();
  for (const seat of positions[0].keys()) {
    const chances = positions.map((position) => position[seat]);
    const key = chances.join();
    const curve = curves.get(key) ?? { seats: [], chances };
    curve.seats.push(seat);
    curves.set(key, curve);
  }
  return [...curves.values()];
}

type Swing = Omit<TurningPoint, 'told' | 'luck' | 'advice'>;

/** How much a move changed a chance for good: what was undone within a few moves turned nothing. */
function lastingChange(chances: readonly number[], at: number): number {
  const reach = Math.ceil(chances.length * LASTING);
  const median = (some: readonly number[]): number => some.toSorted((a, b) => a - b)[some.length >> 1];
  const step = chances[at] - chances[at - 1];
  const drift = median(chances.slice(at, at + reach)) - median(chances.slice(Math.max(0, at - reach), at));
  // Where one side gains what another loses, the gain is the one to tell.
  return Math.min(Math.abs(step), drift * Math.sign(step)) + (step > 0 ? 1e-9 : 0);
}

function greatestSwings(curves: readonly Curve[], positions: number): Swing[] {
  const greatestFirst = (a: { size: number }, b: { size: number }): number => b.size - a.size;
  const swings: (Swing & { size: number })[] = [];
  for (let at = 1; at < positions; at++) {
    const [greatest] = curves
      .map(({ seats, chances }) => ({
        at,
        seats,
        from: chances[at - 1],
        to: chances[at],
        size: lastingChange(chances, at),
      }))
      .sort(greatestFirst);
    if (greatest.size >= LEAST_SWING) swings.push(greatest);
  }
  return swings
    .sort(greatestFirst)
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.at - b.at)
    .map(({ size: _, ...swing }) => swing);
}

interface Cause {
  /** The position after the move that had the event. */
  at: number;
  text: Phrase;
  importance: number;
}

/** The most important event of the move before a position, and the last of equals. */
function mainEventOf<T extends GameTypes>(timeline: Timeline<T>, at: number): Cause | undefined {
  const { words } = timeline.game;
  const fresh = timeline.eventsAt(at, 'all').slice(timeline.toldAt(at - 1, 'all'));
  const causes = fresh.flatMap((event): Cause[] => {
    const line = words.event(event);
    if (!line) return [];
    const importance = words.importance?.(event) ?? IMPORTANCE[line.weight ?? 'plain'];
    return importance > 0 ? [{ at, text: line.text, importance }] : [];
  });
  return causes.sort((a, b) => a.importance - b.importance).at(-1);
}

/** An estimate often moves late, as when a turn ends. A swing at a routine move is then put down to an earlier event. */
function causeOf<T extends GameTypes>(timeline: Timeline<T>, at: number, lastSwing: number): Cause | undefined {
  const own = mainEventOf(timeline, at);
  if (own && own.importance >= NOTABLE) return own;
  let cause = own;
  for (let earlier = at - 1; earlier > Math.max(lastSwing, at - LOOK_BACK); earlier--) {
    const other = mainEventOf(timeline, earlier);
    if (other && other.importance >= NOTABLE && other.importance > (cause?.importance ?? 0)) cause = other;
  }
  return cause;
}

/** A move, with those that others made while its decision was open: a vote turns on all its ballots, not on the last. */
function movesBehind<T extends GameTypes>(timeline: Timeline<T>, last: number): number[] {
  const { seat } = timeline.moveAt(last);
  const openAt = (at: number): string | undefined =>
    timeline.matchAt(at).decisions.find((open) => open.seat === seat)?.id;
  const decision = openAt(last);
  const moves = new Map([[seat, last]]);
  for (let at = last - 1; decision && at >= 0 && openAt(at) === decision; at--) {
    const mover = timeline.moveAt(at).seat;
    if (moves.has(mover)) break;
    moves.set(mover, at);
  }
  return [...moves.values()].reverse();
}

/** Null if the seat was not asked, or had only one answer. */
export function adviceAt<T extends GameTypes>(timeline: Timeline<T>, at: number): Advice | null {
  const game: Game<T> = timeline.game;
  const { seat, action } = timeline.moveAt(at);
  const { view, choices, decisions } = timeline.matchAt(at).picture(seat);
  const [decision] = decisions;
  if (!decision) return null;
  // Seeded from the view, the advice cannot depend on anything that the seat did not know.
  const random = new QuickRandom(canonicalJson(view));
  const best = botNamed(game, 'hard').decide({
    game,
    seat,
    decision,
    view,
    choices,
    random,
    events: timeline.eventsAt(at, seat),
    timeUp: () => false,
  });
  const played = game.words.action(action, view);
  const preferred = game.words.action(best, view);
  // The phrases are compared as data: two actions that a game describes alike, as a team in another order, are one.
  if (canonicalJson(played) !== canonicalJson(preferred)) return { at, seat, played, preferred };
  const answers = new Set([action, ...game.listActions(choices, random)].map(canonicalJson));
  return answers.size > 1 ? { at, seat, played, preferred: null } : null;
}

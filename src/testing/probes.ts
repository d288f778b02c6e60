import type { GameTypes, Seat } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import type { Match, Move } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';

const ODD_VALUES = [null, -1, 0, 1.5, 1e9, '', 'constructor', '__proto__', true, [], {}, [0, 0]];

export function seatsOf<T extends GameTypes>(match: Match<T>): Seat[] {
  return Array.from({ length: match.seats }, (_, seat) => seat);
}

/** All that a seat's choices offer, with one member of each family. */
export function offeredActions<T extends GameTypes>(match: Match<T>, seat: Seat, random: Random): T['action'][] {
  const { game } = match;
  const choices = game.choices(match.state, seat);
  if (choices === null) return [];
  return [...game.listActions(choices, random), ...(game.optionalActions?.(choices, random) ?? [])];
}

/** The value with one part of it, at any depth, replaced by something odd. */
function damaged(value: unknown, random: Random): unknown {
  if (Array.isArray(value) && value.length > 0 && random.float() < 0.7) {
    const index = random.int(value.length);
    return value.with(index, damaged(value[index], random));
  }
  if (isRecord(value) && Object.keys(value).length > 0 && random.float() < 0.9) {
    const key = random.pick(Object.keys(value));
    return { ...value, [key]: damaged(value[key], random) };
  }
  return random.pick<unknown>(ODD_VALUES);
}

/** Actions that are mostly illegal: other seats' own, earlier ones, and damaged ones. */
export function probeActions<T extends GameTypes>(match: Match<T>, past: readonly Move[], random: Random): unknown[] {
  const offered = seatsOf(match).flatMap((seat) => offeredActions(match, seat, random));
  const wellFormed: unknown[] = random.shuffle(offered).slice(0, 6);
  for (let count = Math.min(past.length, 4); count > 0; count--) wellFormed.push(random.pick(past).action);
  return [...wellFormed, ...wellFormed.map((action) => damaged(action, random))];
}

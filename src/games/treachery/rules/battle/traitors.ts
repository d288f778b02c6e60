// Who may call a traitor, and against whom.
import type { Faction, Leader } from '../../data/index.ts';
import type { Plan, State } from '../../types/index.ts';
import { isBlocked } from '../karama.ts';
import { allyOf } from '../players.ts';
import { type Fx, present } from '../steps.ts';
import { planOf } from './planning.ts';
import { combatants, foeOf } from './sides.ts';

export function leaderOf({ leader }: Plan): Leader | null {
  return leader === 'cheap-hero' ? null : leader;
}

/** The opposing leader, if it is one that could be called as a traitor. */
export function suspectFor(game: State, caller: Faction): Leader | null {
  const foe = foeOf(game, caller);
  const plan = foe && planOf(game, foe);
  return plan && !plan.kwisatz ? leaderOf(plan) : null;
}

/** Who could call a traitor, judging by public facts. */
export function traitorCallers(game: State): Faction[] {
  const callers = combatants(present(game.battle));
  const ally = allyOf(game, 'harkonnen');
  if (ally && callers.includes(ally) && !isBlocked(game, 'allyTraitor')) callers.push('harkonnen');
  return callers.filter((caller) => suspectFor(game, caller));
}

export function canCall(game: State, caller: Faction): boolean {
  const suspect = suspectFor(game, caller);
  return suspect !== null && game.players[caller].traitors.includes(suspect);
}

export function callTraitors(game: State, faction: Faction, fx: Fx): Faction[] {
  const callers = traitorCallers(game).filter(
    (caller) => game.players[caller].callsTraitor && foeOf(game, caller) === faction,
  );
  for (const caller of callers) {
    const leader = present(suspectFor(game, caller));
    const { traitorsShown } = game.players[caller];
    if (!traitorsShown.includes(leader)) traitorsShown.push(leader);
    fx.log?.announce({ type: 'traitorCalled', faction: caller, leader });
  }
  return callers;
}

// Where to put the robber, and whom to rob.
import type { Seat } from 'turnhall/sdk';
import { KINDS, total } from '../rules/components/cards.ts';
import { robberHexes, victimsOn } from '../rules/robber/robber.ts';
import { clone, type State } from '../rules/state/state.ts';
import { pipsBlocked } from './evaluation/economy.ts';
import { inMainPhase } from './search-helpers.ts';
import type { Strategy } from './strategy.ts';
import { hasPlainWin } from './sure-win.ts';

/** What a seat's chance gains from robbing a victim, over every card that it might draw. */
export function theftGain({ evaluator, winBudget }: Strategy, world: State, seat: Seat, victim: Seat): number {
  const state = inMainPhase(world);
  const [own, theirs] = [state.players[seat].hand, state.players[victim].hand];
  const rivals = evaluator.rivalStrength(state, seat);
  const bystanders = rivals - evaluator.strength(state, victim);
  let expected = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    if (theirs[kind] === 0) continue;
    const odds = theirs[kind] / total(theirs);
    theirs[kind]--;
    own[kind]++;
    const wins = hasPlainWin(state, winBudget);
    expected += odds * (wins ? 1 : evaluator.chance(state, seat, bystanders + evaluator.strength(state, victim)));
    theirs[kind]++;
    own[kind]--;
  }
  return expected - evaluator.chance(state, seat, rivals);
}

export interface RobberMove {
  hex: number;
  /** What the theft is expected to add to the chance of winning. */
  loot: number;
  value: number;
}

/** Every legal move of the robber, in the order of `robberHexes`, with the best theft that it allows. */
export function robberMoves(strategy: Strategy, world: State, seat: Seat): RobberMove[] {
  const { evaluator } = strategy;
  const gains = world.players.map(({ hand }, victim) =>
    victim === seat || total(hand) === 0 ? 0 : theftGain(strategy, world, seat, victim),
  );
  const state = clone(world);
  const free = state.players.map((_, other) => {
    state.robber = robberHexes(world, seat).find((hex) => pipsBlocked(state, other, hex) === 0) ?? world.robber;
    return evaluator.strength(state, other);
  });
  return robberHexes(world, seat).map((hex) => {
    state.robber = hex;
    const strengths = free.map((strength, other) =>
      pipsBlocked(state, other, hex) > 0 ? evaluator.strength(state, other) : strength,
    );
    const loot = Math.max(0, ...victimsOn(state, seat, hex).map((victim) => gains[victim]));
    return { hex, loot, value: strengths[seat] / total(strengths) + loot };
  });
}

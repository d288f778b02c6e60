// Where to put the robber, and whom to rob.
import type { Seat } from 'turnhall/sdk';
import { KINDS, total } from '../rules/cards.ts';
import { robberHexes, victimsOn } from '../rules/robber.ts';
import { clone, type State } from '../rules/state.ts';
import { pipsBlocked } from './evaluation/economy.ts';
import type { Mind } from './mind.ts';
import { hasPlainWin } from './sure-win.ts';
import { inMainPhase } from './trial.ts';

/** What a seat's chance gains from robbing a victim, over every card that it might draw. */
export function theftGain({ judge, winBudget }: Mind, world: State, seat: Seat, victim: Seat): number {
  const state = inMainPhase(world);
  const [own, theirs] = [state.players[seat].hand, state.players[victim].hand];
  const rivals = judge.rivalStrength(state, seat);
  const bystanders = rivals - judge.strength(state, victim);
  let expected = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    if (theirs[kind] === 0) continue;
    const odds = theirs[kind] / total(theirs);
    theirs[kind]--;
    own[kind]++;
    const wins = hasPlainWin(state, winBudget);
    expected += odds * (wins ? 1 : judge.chance(state, seat, bystanders + judge.strength(state, victim)));
    theirs[kind]++;
    own[kind]--;
  }
  return expected - judge.chance(state, seat, rivals);
}

export interface Raid {
  hex: number;
  /** What the theft is expected to add to the chance of winning. */
  loot: number;
  value: number;
}

/** Every legal move of the robber, in the order of `robberHexes`, with the best theft that it allows. */
export function raids(mind: Mind, world: State, seat: Seat): Raid[] {
  const { judge } = mind;
  const gains = world.players.map(({ hand }, victim) =>
    victim === seat || total(hand) === 0 ? 0 : theftGain(mind, world, seat, victim),
  );
  const state = clone(world);
  const free = state.players.map((_, other) => {
    state.robber = robberHexes(world, seat).find((hex) => pipsBlocked(state, other, hex) === 0) ?? world.robber;
    return judge.strength(state, other);
  });
  return robberHexes(world, seat).map((hex) => {
    state.robber = hex;
    const strengths = free.map((strength, other) =>
      pipsBlocked(state, other, hex) > 0 ? judge.strength(state, other) : strength,
    );
    const loot = Math.max(0, ...victimsOn(state, seat, hex).map((victim) => gains[victim]));
    return { hex, loot, value: strengths[seat] / total(strengths) + loot };
  });
}

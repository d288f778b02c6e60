// Both sides of a 7: what to give up, and whom to hurt.
import type { Seat } from 'turnhall/sdk';
import { cardList, KINDS, noCards, total } from '../rules/cards.ts';
import type { Resource } from '../rules/names.ts';
import { robberHexes, victimsOn } from '../rules/robber.ts';
import { clone, type State } from '../rules/state.ts';
import { pipsBlocked } from './economy.ts';
import type { Judge } from './judge.ts';
import { best } from './trial.ts';

/** Drops the card that is missed least, one at a time. */
export function chooseDiscard(judge: Judge, world: State, seat: Seat): Resource[] {
  const state = clone(world);
  const { hand, owes } = state.players[seat];
  const dropped = noCards();
  while (total(dropped) < owes) {
    const kind = best(
      [...hand.keys()].filter((held) => hand[held] > 0),
      (held) => {
        hand[held]--;
        const strength = judge.strength(state, seat);
        hand[held]++;
        return strength;
      },
    );
    hand[kind]--;
    dropped[kind]++;
  }
  return cardList(dropped);
}

/** What a seat's chance gains from robbing a victim, over every card that it might draw. */
export function theftGain(judge: Judge, world: State, seat: Seat, victim: Seat): number {
  const state = clone(world);
  const [own, theirs] = [state.players[seat].hand, state.players[victim].hand];
  const rivals = judge.rivalStrength(state, seat);
  const bystanders = rivals - judge.strength(state, victim);
  let expected = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    if (theirs[kind] === 0) continue;
    const odds = theirs[kind] / total(theirs);
    theirs[kind]--;
    own[kind]++;
    expected += odds * judge.chance(state, seat, bystanders + judge.strength(state, victim));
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
export function raids(judge: Judge, world: State, seat: Seat): Raid[] {
  const gains = world.players.map(({ hand }, victim) =>
    victim === seat || total(hand) === 0 ? 0 : theftGain(judge, world, seat, victim),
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

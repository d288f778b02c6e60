// Decisions about the storm and the worms.
import { BEHIND_SHIELD_WALL, LOCATIONS, SECTORS, type Territory } from '../data/index.ts';
import { isSheltered, sizeOf } from '../rules/helpers.ts';
import { PASS, present } from '../rules/steps.ts';
import type { Action, AskOf, Stack } from '../types/index.ts';
import { handIsFull } from './cards.ts';
import type { Mind } from './mind.ts';
import { best, sum } from './ranking.ts';

/** A rival's loss helps all the others too, so it counts for less than one's own. */
const RIVAL_SHARE = 0.4;

function gainFromLoss(mind: Mind, lost: (stack: Stack) => boolean): number {
  return sum(mind.view.stacks.filter(lost), (stack) => {
    const size = sizeOf(stack) + (BEHIND_SHIELD_WALL.includes(stack.territory) ? 3 : 0);
    return mind.isFriend(stack.faction) ? -size : RIVAL_SHARE * size;
  });
}

function gainFromStorm(mind: Mind, distance: number, shieldWall = mind.view.shieldWall): number {
  const board = { ...mind.view, shieldWall };
  return gainFromLoss(mind, ({ at, territory }) => {
    const { sector } = LOCATIONS[at];
    if (sector === null || isSheltered(board, territory)) return false;
    const ahead = (sector - (board.storm ?? 0) + SECTORS) % SECTORS;
    return ahead > 0 && ahead <= distance;
  });
}

function upTo(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function dialStorm(mind: Mind, { min, max }: AskOf<'dialStorm'>): Action {
  const dials = mind.random.shuffle(upTo(min, max));
  const dial =
    mind.view.storm === null ? dials[0] : best(dials, (own) => sum(dials, (other) => gainFromStorm(mind, own + other)));
  return { type: 'dialStorm', dial: present(dial) };
}

/** What a storm card must gain. With a full hand it is played for no gain, to make room. */
function threshold(mind: Mind): number {
  return handIsFull(mind) || mind.isLastTurn ? -0.1 : 2.5;
}

export function weatherControl(mind: Mind, ask: AskOf<'weatherControl'>): Action {
  if (!ask.playable) return PASS;
  const distance = best(
    upTo(0, ask.max),
    (chosen) => gainFromStorm(mind, chosen),
    gainFromStorm(mind, mind.view.stormDistance ?? 0) + threshold(mind),
  );
  return distance === undefined ? PASS : { type: 'weatherControl', distance };
}

export function familyAtomics(mind: Mind, ask: AskOf<'familyAtomics'>): Action {
  if (!ask.playable) return PASS;
  const distance = mind.view.stormDistance ?? 0;
  const gain =
    gainFromLoss(mind, ({ territory }) => territory === 'shield-wall') +
    0.3 * gainFromLoss(mind, ({ territory }) => BEHIND_SHIELD_WALL.includes(territory)) +
    gainFromStorm(mind, distance, false) -
    gainFromStorm(mind, distance);
  return gain > threshold(mind) ? { type: 'familyAtomics' } : PASS;
}

/** Where a worm would eat the most rivals, or carry the most Fremen, if that is more than so many forces. */
export function wormTarget(mind: Mind, territories: readonly Territory[], fewest: number): Territory | undefined {
  return best(
    territories,
    (territory) =>
      sum(
        mind.view.stacks.filter((stack) => stack.territory === territory),
        (stack) => sizeOf(stack) * (stack.faction === mind.self.ally ? 0 : 1),
      ),
    fewest,
  );
}

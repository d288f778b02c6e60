import { BG, type Faction, type Location, TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import type { ActionOf, Ask, MoveSource, Stack, State, StepOf, Verdict } from '../../types/index.ts';
import { closedTo, freeStacks, groupOf, groupRange, hasForces, hasOrnithopters, inStorm } from '../board.ts';
import { checkDeparture, lift, place } from '../forces.ts';
import { checkCard, holds, playCard } from '../hands.ts';
import { isBlocked, spendBlock } from '../karama.ts';
import {
  allyTerritories,
  checkApart,
  checkArrival,
  distance,
  hasAdvisors,
  keptOutOf,
  mayArriveAsFighters,
  outside,
  reachFrom,
} from '../places.ts';
import { type Fx, next, type StepRules } from '../steps.ts';
import { mustLeave } from './order.ts';

const ORNITHOPTER_RANGE = 3;
const FREMEN_RANGE = 2;

export function rangeOf(game: State, faction: Faction): number {
  if (hasOrnithopters(game, faction)) return ORNITHOPTER_RANGE;
  return faction === 'fremen' && !isBlocked(game, 'fremenRange') ? FREMEN_RANGE : 1;
}

/** Advisors ignore closed strongholds. Fighters may end a move in one where they would join advisors. */
function reachOf(
  game: State,
  { faction, at, advisors }: Pick<Stack, 'faction' | 'at' | 'advisors'>,
  range: number,
  closed: Territory[],
): Location[] {
  let reach = reachFrom(at, range, game.storm, advisors ? [] : closed);
  for (const territory of advisors ? [] : closed) {
    if (!hasAdvisors(game, faction, territory)) continue;
    const [gate] = TERRITORIES[territory].locations;
    if (
      reachFrom(
        at,
        range,
        game.storm,
        closed.filter((other) => other !== territory),
      ).includes(gate)
    )
      reach = [...reach, gate];
  }
  return reach;
}

function moveChoices(game: State, me: Faction, { hajr }: StepOf<'move'>): Ask {
  const range = rangeOf(game, me);
  const closed = closedTo(game, me);
  const barred = [...allyTerritories(game, me), ...keptOutOf(game, me)];
  const holdsHajr = holds(game, me, 'hajr');
  const stacks = hajr && !holdsHajr ? [] : freeStacks(game, me);
  const sources: MoveSource[] = [];
  for (const stack of stacks) {
    const reach = outside(reachOf(game, stack, groupRange(game, range, stack.advisors), closed), barred);
    if (reach.length > 0)
      sources.push({ at: stack.at, ordinary: stack.ordinary, elite: stack.elite, territory: stack.territory, reach });
  }
  const advisorsIn = stacks.filter((stack) => stack.advisors).map((stack) => stack.territory);
  const inhabited = advisorsIn.length > 0 ? [...new Set(game.stacks.map((stack) => stack.territory))] : [];
  const fightersIn = inhabited.filter((territory) => mayArriveAsFighters(game, territory));
  return {
    kind: 'move',
    mayPass: true,
    range,
    sources,
    hajr,
    holdsHajr: holdsHajr && !hajr,
    fightersIn,
    advisorsIn,
    mustLeave: mustLeave(game, me),
  };
}

function checkPaths(game: State, me: Faction, { from, to }: ActionOf<'move'>, advisors: boolean): Verdict {
  const range = groupRange(game, rangeOf(game, me), advisors);
  const closed = closedTo(game, me);
  for (const { at } of from) {
    if (at === to) return { code: 'goesNowhere' };
    if (reachOf(game, { faction: me, at, advisors }, range, closed).includes(to)) continue;
    const walls = advisors ? [] : closed.filter((territory) => territory !== territoryOf(to));
    return { code: 'outOfReach', from: at, to, range, distance: distance(at, to, game.storm, walls) };
  }
  return undefined;
}

function checkMove(game: State, me: Faction, action: ActionOf<'move'>, { hajr }: StepOf<'move'>): Verdict {
  if (hajr && action.thenHajr) return { code: 'secondHajr' };
  const refusal = (hajr ? checkCard(game, me, 'hajr') : undefined) ?? checkDeparture(game, me, action.from);
  if (refusal) return refusal;
  const territory = territoryOf(action.to);
  const advisors = hasAdvisors(game, me, territoryOf(action.from[0].at));
  if (action.fighters && advisors && !mayArriveAsFighters(game, territory)) return { code: 'cannotFlip', territory };
  return (
    checkArrival(game, me, action.to, advisors) ??
    checkApart(game, me, territory) ??
    checkPaths(game, me, action, advisors)
  );
}

function move(game: State, me: Faction, action: ActionOf<'move'>, fx: Fx, { hajr }: StepOf<'move'>): void {
  const { from, to } = action;
  const territory = territoryOf(to);
  if (hajr) playCard(game, me, 'hajr', 'effect', fx);
  if (me === 'fremen' && !hasOrnithopters(game, me)) spendBlock(game, 'fremenRange', fx);
  const wereAdvisors = hasAdvisors(game, me, territoryOf(from[0].at));
  const flips =
    wereAdvisors && action.fighters === true && !hasForces(game, BG, territory) && !spendBlock(game, 'flip', fx);
  place(game, me, to, lift(game, me, from), wereAdvisors && !flips);
  fx.log?.announce({ type: 'moved', faction: me, from: from.map(groupOf), to, by: 'move', price: 0 });
  if (flips) fx.log?.announce({ type: 'flipped', territory, advisors: false });
  // Anyone may keep their turn open, so that doing so proves nothing about their hand.
  if (action.thenHajr) next(game, { kind: 'move', faction: me, hajr: true });
  next(game, { kind: 'intrusion', territory, faction: me });
}

export const moveSteps: StepRules<'move'> = {
  move: {
    seconds: 90,
    who: (game, { faction }) =>
      game.stacks.some((stack) => stack.faction === faction && !inStorm(game, stack.at)) ? faction : null,
    choices: moveChoices,
    answers: {
      pass: { apply: (_game, me, _action, fx) => fx.log?.announce({ type: 'passed', faction: me, on: 'move' }) },
      move: { check: checkMove, apply: move },
    },
  },
};

// The Bene Gesserit on the map: they accompany shipments and, in the advanced game, flip between fighters and advisors.
import { BG, type Faction, type Location, POLAR_SINK, TERRITORIES, type Territory } from '../data/index.ts';
import type { State, StepOf } from '../types/index.ts';
import { closedTo, hasForces, inStorm, occupies, sizeOf, stacksIn } from './board.ts';
import { placeFromReserves } from './forces.ts';
import { isBlocked, spendBlock } from './karama.ts';
import { allyOf, sideOf } from './players.ts';
import { checkPromises, isBound } from './promises.ts';
import { type Fx, NOTHING, present, type StepRules } from './steps.ts';

function flip(game: State, territory: Territory, advisors: boolean, fx: Fx): void {
  for (const stack of stacksIn(game, BG, territory)) stack.advisors = advisors;
  fx.log?.announce({ type: 'flipped', territory, advisors });
}

function flipByChoice(game: State, territory: Territory, advisors: boolean, fx: Fx): void {
  if (!spendBlock(game, 'flip', fx)) flip(game, territory, advisors, fx);
}

export function inCompany(game: State, territory: Territory): boolean {
  return territory !== POLAR_SINK && game.stacks.some((stack) => stack.territory === territory && stack.faction !== BG);
}

/** Advisors who are alone in a territory become fighters at once. */
export function flipLoneAdvisors(game: State, fx: Fx): void {
  for (const { advisors, territory } of game.stacks) {
    if (advisors && !inCompany(game, territory)) flip(game, territory, false, fx);
  }
}

function declarable(game: State): Territory[] {
  const found: Territory[] = [];
  for (const { advisors, territory } of game.stacks) {
    if (!advisors || found.includes(territory) || hasForces(game, allyOf(game, BG), territory)) continue;
    if (!closedTo(game, BG).includes(territory) && !stacksIn(game, BG, territory).some(({ at }) => inStorm(game, at)))
      found.push(territory);
  }
  return found;
}

function isIntrusion(game: State, { territory, faction }: StepOf<'intrusion'>): boolean {
  if (!game.options.advanced || territory === POLAR_SINK || sideOf(game, BG).includes(faction)) return false;
  return occupies(game, BG, territory) && hasForces(game, faction, territory);
}

/** Whether the last force to spare is promised to their own shipment. Their spice is secret, so it is taken to suffice. */
function reservesArePromised(game: State): boolean {
  if (!isBound(game, BG)) return false;
  const player = { ...game.players[BG], spice: Number.POSITIVE_INFINITY };
  const refusal = checkPromises({ ...game, players: { ...game.players, [BG]: player } }, BG, (trial) => {
    trial.players[BG].reserves = { ordinary: player.reserves.ordinary - 1, elite: 0 };
  });
  return refusal !== undefined;
}

function couldAccompany(game: State, shipper: Faction): boolean {
  return shipper !== BG && sizeOf(game.players[BG].reserves) > 0 && !reservesArePromised(game);
}

function companionLocations(game: State, territory: Territory): Location[] {
  const asAdvisor =
    game.options.advanced &&
    territory !== POLAR_SINK &&
    !occupies(game, BG, territory) &&
    !hasForces(game, allyOf(game, BG), territory);
  return asAdvisor
    ? [POLAR_SINK, ...TERRITORIES[territory].locations.filter((at) => !inStorm(game, at))]
    : [POLAR_SINK];
}

export const advisorSteps: StepRules<'declare' | 'intrusion' | 'accompany'> = {
  declare: {
    who: (game) => (declarable(game).length > 0 ? BG : null),
    choices: (game) => ({ kind: 'declare', mayPass: true, territories: declarable(game) }),
    answers: {
      pass: NOTHING,
      declare: {
        check(game, _me, { territories }) {
          const territory = territories.find((named) => !declarable(game).includes(named));
          return territory && { code: 'cannotFlip', territory };
        },
        apply(game, _me, { territories }, fx) {
          for (const territory of new Set(territories)) flipByChoice(game, territory, false, fx);
        },
      },
    },
  },

  intrusion: {
    seconds: 30,
    who: (game, step) => (isIntrusion(game, step) ? BG : null),
    choices: (_game, _me, { territory }) => ({ kind: 'intrusion', mayPass: true, territory }),
    answers: {
      pass: NOTHING,
      flip: { apply: (game, _me, _action, fx, { territory }) => flipByChoice(game, territory, true, fx) },
    },
  },

  accompany: {
    seconds: 20,
    who: (game, { faction }) => (couldAccompany(game, faction) && !isBlocked(game, 'accompany') ? BG : null),
    otherwise(game, { faction }, fx) {
      if (couldAccompany(game, faction)) spendBlock(game, 'accompany', fx);
    },
    choices: (game, _me, { territory }) => ({
      kind: 'accompany',
      mayPass: true,
      locations: companionLocations(game, territory),
    }),
    answers: {
      pass: NOTHING,
      accompany: {
        check: (game, _me, { to }, { territory }) =>
          companionLocations(game, territory).includes(to) ? undefined : { code: 'cannotAccompany', territory },
        apply(game, me, { to }, fx, { territory }) {
          const advisor = to !== POLAR_SINK;
          placeFromReserves(game, me, to, { ordinary: 1, elite: 0 }, advisor);
          if (advisor) present(game.shipping).accompanied.push(territory);
          fx.log?.announce({ type: 'accompanied', to, advisor });
        },
      },
    },
  },
};

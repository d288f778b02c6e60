// Shai-Hulud, and all that the Fremen can do about it.
import { SAND_TERRITORIES, type Territory, territoryOf } from '../../data/index.ts';
import type { EventOf, Group, State, Verdict } from '../../types/index.ts';
import { closedTo, freeStacks, groupOf, hasForces } from '../board.ts';
import { checkDeparture, devastate, lift, place } from '../forces.ts';
import { isBlocked, spendBlock } from '../karama.ts';
import { allyTerritories, checkApart, checkArrival, keptOutOf, openLocations } from '../places.ts';
import { allyOf, ifPlaying } from '../players.ts';
import { type Fx, next, pause, present, type StepRules } from '../steps.ts';

/** A worm appears, and strikes after a pause. */
export function releaseWorm(game: State, territory: Territory, how: EventOf<'worm'>['how'], fx: Fx): void {
  game.worms.push(territory);
  fx.log?.announce({ type: 'worm', territory, how });
  next(game, pause('worm'), { kind: 'spareAlly', territory });
}

export function checkSand(territory: Territory): Verdict {
  return SAND_TERRITORIES.includes(territory) ? undefined : { code: 'notSand', territory };
}

/** A further worm that is not placed appears beside the first, and devours nothing more. */
function followFirstWorm(game: State, fx: Fx): void {
  game.worms.push(game.worms[0]);
  fx.log?.announce({ type: 'worm', territory: game.worms[0], how: 'again' });
}

function allyInDanger(game: State, territory: Territory): boolean {
  return hasForces(game, allyOf(game, 'fremen'), territory);
}

function riders(game: State): Group[] {
  return freeStacks(game, 'fremen')
    .filter((stack) => stack.territory === game.worms[0])
    .map(groupOf);
}

function nextRide(game: State): void {
  game.worms.shift();
  if (game.worms.length > 0) next(game, { kind: 'ride' });
}

export const wormSteps: StepRules<'placeWorm' | 'spareAlly' | 'wormStrikes' | 'ride'> = {
  placeWorm: {
    who: (game) => (game.options.advanced && !isBlocked(game, 'extraWorms') ? ifPlaying(game, 'fremen') : null),
    otherwise: (game, _step, fx) => followFirstWorm(game, fx),
    choices: () => ({ kind: 'placeWorm', mayPass: true, territories: SAND_TERRITORIES }),
    answers: {
      pass: { apply: (game, _me, _action, fx) => followFirstWorm(game, fx) },
      placeWorm: {
        check: (_game, _me, { territory }) => checkSand(territory),
        apply: (game, _me, { territory }, fx) => releaseWorm(game, territory, 'placed', fx),
      },
    },
  },

  spareAlly: {
    seconds: 30,
    who: (game, { territory }) =>
      allyInDanger(game, territory) && !isBlocked(game, 'allyWormSafety') ? 'fremen' : null,
    otherwise(game, { territory }, fx) {
      if (allyInDanger(game, territory)) spendBlock(game, 'allyWormSafety', fx);
      next(game, { kind: 'wormStrikes', territory, spared: null });
    },
    choices: (game, me, { territory }) => ({
      kind: 'spareAlly',
      mayPass: true,
      territory,
      ally: present(allyOf(game, me)),
    }),
    fallback: () => ({ type: 'spareAlly' }),
    answers: {
      pass: {
        apply: (game, _me, _action, _fx, { territory }) => next(game, { kind: 'wormStrikes', territory, spared: null }),
      },
      spareAlly: {
        apply: (game, me, _action, _fx, { territory }) =>
          next(game, { kind: 'wormStrikes', territory, spared: allyOf(game, me) }),
      },
    },
  },

  wormStrikes: {
    run(game, { territory, spared }, fx) {
      const devoursFremen = hasForces(game, 'fremen', territory) && spendBlock(game, 'wormSafety', fx);
      if (spared) fx.log?.announce({ type: 'allySpared', ally: spared, territory });
      devastate(game, territory, [spared, devoursFremen ? null : 'fremen'], 'worm', fx);
    },
  },

  ride: {
    who: (game) => (game.worms.length > 0 && riders(game).length > 0 ? 'fremen' : null),
    otherwise: nextRide,
    choices: (game, me) => ({
      kind: 'ride',
      mayPass: true,
      territory: game.worms[0],
      sources: riders(game),
      destinations: openLocations(game, [...closedTo(game, me), ...allyTerritories(game, me), ...keptOutOf(game, me)]),
    }),
    answers: {
      pass: { apply: nextRide },
      ride: {
        check(game, me, { from, to }) {
          if (from.some(({ at }) => territoryOf(at) !== game.worms[0]))
            return { code: 'wormElsewhere', territory: game.worms[0] };
          return checkDeparture(game, me, from) ?? checkArrival(game, me, to) ?? checkApart(game, me, territoryOf(to));
        },
        apply(game, me, { from, to }, fx) {
          place(game, me, to, lift(game, me, from));
          fx.log?.announce({ type: 'moved', faction: me, from: from.map(groupOf), to, by: 'ride', price: 0 });
          nextRide(game);
          next(game, { kind: 'intrusion', territory: territoryOf(to), faction: me });
        },
      },
    },
  },
};

import { type Faction, LOCATIONS, type Location, SECTORS } from '../../data/index.ts';
import type { State, StepOf, Troops } from '../../types/index.ts';
import { checkRange } from '../../types/refusals.ts';
import { isSheltered, ordinaryFirst, sizeOf } from '../board.ts';
import { kill, killAll, loseSpice, troopsOf } from '../forces.ts';
import { spendBlock } from '../karama.ts';
import { plays, seatsOf, stormOrderOf } from '../players.ts';
import { seers } from '../sight.ts';
import { type Fx, next, pause, present, type StepRules } from '../steps.ts';

export const STORM_CARDS = 6;

export function stormPhase(game: State): void {
  next(
    game,
    { kind: 'dialStorm' },
    { kind: 'weatherControl' },
    { kind: 'familyAtomics' },
    pause('storm'),
    { kind: 'moveStorm' },
    { kind: 'stormCard' },
  );
}

export function usesStormDeck(game: State): boolean {
  return game.options.advanced && plays(game, 'fremen');
}

function dialRange(game: State): { min: number; max: number } {
  return game.turn === 1 ? { min: 0, max: 20 } : { min: 1, max: 3 };
}

/** The advanced Fremen lose only half of these forces to the storm, rounded up, and choose which. */
export function weatherTheStorm(game: State, at: Location, troops: Troops): void {
  next(game, { kind: 'stormLosses', at, among: troopsOf(troops), count: Math.ceil(sizeOf(troops) / 2) });
}

function strike(game: State, sectors: readonly number[], fx: Fx): void {
  const struck = (at: Location): boolean => sectors.includes(LOCATIONS[at].sector ?? -1);
  for (const at of (Object.keys(game.spice) as Location[]).sort()) if (struck(at)) loseSpice(game, at, 'storm', fx);

  const exposed = game.stacks.filter((stack) => struck(stack.at) && !isSheltered(game, stack.territory));
  const fremen = game.options.advanced ? exposed.filter((stack) => stack.faction === 'fremen') : [];
  const hardy = fremen.length > 0 && !spendBlock(game, 'stormSafety', fx) ? fremen : [];
  killAll(
    game,
    exposed.filter((stack) => !hardy.includes(stack)),
    'storm',
    fx,
  );
  for (const stack of hardy) weatherTheStorm(game, stack.at, stack);
}

function eliteLosses({ among, count }: StepOf<'stormLosses'>): { minElite: number; maxElite: number } {
  return { minElite: ordinaryFirst(among, count).elite, maxElite: Math.min(among.elite, count) };
}

function loseToStorm(game: State, { at, count }: StepOf<'stormLosses'>, elite: number, fx: Fx): void {
  kill(game, 'fremen', { at, ordinary: count - elite, elite }, 'storm', fx);
}

function revealDistance(game: State, fx: Fx): void {
  if (game.stormCard !== null) {
    game.stormDistance = game.stormCard;
    game.stormCard = null;
    game.stormCardSeen = false;
    fx.log?.announce({ type: 'stormDistance', distance: game.stormDistance, by: 'card' });
    return;
  }
  const dials = game.wheelHolders.map((faction) => ({ faction, dial: present(game.players[faction].stormDial) }));
  for (const faction of game.wheelHolders) game.players[faction].stormDial = null;
  game.stormDistance = dials[0].dial + dials[1].dial;
  fx.log?.announce({ type: 'stormDialled', dials });
}

export const stormSteps: StepRules<'dialStorm' | 'moveStorm' | 'stormLosses' | 'stormCard'> = {
  dialStorm: {
    seconds: 30,
    open: (game): Faction[] => (game.stormCard === null ? [...game.wheelHolders] : []),
    choices: (game) => ({ kind: 'dialStorm', mayPass: false, ...dialRange(game) }),
    fallback(game, _me, _step, random) {
      const { min, max } = dialRange(game);
      return { type: 'dialStorm', dial: min + random.int(max - min + 1) };
    },
    answers: {
      dialStorm: {
        check: (game, _me, { dial }) => checkRange('dial', dial, dialRange(game).min, dialRange(game).max),
        apply(game, me, { dial }) {
          game.players[me].stormDial = dial;
        },
      },
    },
    end: (game, _step, fx) => revealDistance(game, fx),
  },

  moveStorm: {
    run(game, _step, fx) {
      const from = game.turn === 1 ? null : game.storm;
      const distance = present(game.stormDistance);
      const to = ((from ?? 0) + distance) % SECTORS;
      game.storm = to;
      game.stormDistance = null;
      game.stormOrder = stormOrderOf(game);
      fx.log?.announce({ type: 'stormMoved', from, to, first: game.stormOrder[0] });
      const sectors = from === null ? [to] : [];
      for (let step = 1; from !== null && step <= distance; step++) sectors.push((from + step) % SECTORS);
      strike(game, sectors, fx);
    },
  },

  stormLosses: {
    seconds: 30,
    who: (_game, step) => (eliteLosses(step).minElite < eliteLosses(step).maxElite ? 'fremen' : null),
    otherwise: (game, step, fx) => loseToStorm(game, step, eliteLosses(step).minElite, fx),
    choices: (_game, _me, step) => ({
      kind: 'stormLosses',
      mayPass: false,
      at: step.at,
      count: step.count,
      ...eliteLosses(step),
    }),
    fallback: (_game, _me, step) => ({ type: 'stormLosses', elite: eliteLosses(step).minElite }),
    answers: {
      stormLosses: {
        check: (_game, _me, { elite }, step) =>
          checkRange('elite', elite, eliteLosses(step).minElite, eliteLosses(step).maxElite),
        apply: (game, _me, { elite }, fx, step) => loseToStorm(game, step, elite, fx),
      },
    },
  },

  stormCard: {
    run(game, _step, fx) {
      if (!usesStormDeck(game)) return;
      game.stormCard = 1 + fx.chance.int(STORM_CARDS);
      game.stormCardSeen = !spendBlock(game, 'stormSight', fx);
      if (game.stormCardSeen)
        fx.log?.confide(seatsOf(game, seers(game, 'showStormCard')), {
          type: 'stormCardSeen',
          distance: game.stormCard,
        });
    },
  },
};

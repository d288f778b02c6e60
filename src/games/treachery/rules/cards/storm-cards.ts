import { type Faction, LOCATIONS, TERRITORIES, territoryOf } from '../../data/index.ts';
import type { State, Verdict } from '../../types/index.ts';
import { checkRange } from '../../types/refusals.ts';
import { joined } from '../board.ts';
import { killAll } from '../forces.ts';
import { atLarge, cardHolders, checkCard, holds, playCard } from '../hands.ts';
import { current, NOTHING, type StepRules } from '../steps.ts';

const WEATHER_LIMIT = 10;
const WALL = TERRITORIES['shield-wall'].locations;
const AT_THE_WALL = [...new Set([...WALL, ...WALL.flatMap((at) => LOCATIONS[at].neighbours)])];

/** A force on or beside the Shield Wall, or joined within its territory to a location beside it. */
function reachesTheWall(game: State, faction: Faction): boolean {
  return game.stacks.some(
    (stack) =>
      stack.faction === faction &&
      !stack.advisors &&
      AT_THE_WALL.some((at) => at === stack.at || (territoryOf(at) === stack.territory && joined(game, at, stack.at))),
  );
}

export function asksForWeather(game: State): boolean {
  return game.turn > 1 && atLarge(game, 'weather-control');
}

function checkAtomics(game: State, me: Faction): Verdict {
  return checkCard(game, me, 'family-atomics') ?? (reachesTheWall(game, me) ? undefined : { code: 'notAtTheWall' });
}

export const stormCardSteps: StepRules<'weatherControl' | 'familyAtomics'> = {
  weatherControl: {
    manner: 'pause',
    open: (game) => (asksForWeather(game) ? cardHolders(game) : []),
    choices: (game, me) => ({
      kind: 'weatherControl',
      mayPass: true,
      playable: holds(game, me, 'weather-control'),
      max: WEATHER_LIMIT,
    }),
    answers: {
      pass: NOTHING,
      weatherControl: {
        check: (game, me, { distance }) =>
          checkCard(game, me, 'weather-control') ?? checkRange('weather', distance, 0, WEATHER_LIMIT),
        apply(game, me, { distance }, fx) {
          playCard(game, me, 'weather-control', 'effect', fx);
          game.stormDistance = distance;
          fx.log?.announce({ type: 'stormDistance', distance, by: 'weather-control' });
          current(game).waiting = [];
        },
      },
    },
  },

  familyAtomics: {
    manner: 'pause',
    open: (game) =>
      game.turn > 1 && game.shieldWall ? cardHolders(game).filter((faction) => reachesTheWall(game, faction)) : [],
    choices: (game, me) => ({ kind: 'familyAtomics', mayPass: true, playable: !checkAtomics(game, me) }),
    answers: {
      pass: NOTHING,
      familyAtomics: {
        check: checkAtomics,
        apply(game, me, _action, fx) {
          playCard(game, me, 'family-atomics', 'effect', fx);
          game.shieldWall = false;
          fx.log?.announce({ type: 'shieldWallDestroyed', faction: me });
          killAll(
            game,
            game.stacks.filter((stack) => stack.territory === 'shield-wall'),
            'atomics',
            fx,
          );
          current(game).waiting = [];
        },
      },
    },
  },
};

// The Harkonnen's captives, in the advanced game.
import { type Faction, LEADERS_OF, type Leader } from '../../data/index.ts';
import type { Captive, State } from '../../types/index.ts';
import { isBlocked } from '../karama.ts';
import { ownLeadersFor } from '../leaders.ts';
import { seatsOf } from '../players.ts';
import { pay } from '../spice.ts';
import { type Fx, NOTHING, next, present, type StepRules } from '../steps.ts';

const REWARD = 2;

function tell(
  game: State,
  type: 'captured' | 'captiveKilled' | 'captiveReturned',
  { owner, leader, shown }: Captive,
  fx: Fx,
): void {
  fx.log?.confide(
    seatsOf(game, ['harkonnen', owner]),
    { type, owner, leader },
    { type, owner, leader: shown ? leader : null },
  );
}

export function freeCaptive(game: State, leader: Leader, fx: Fx): void {
  const captive = game.captives.find((held) => held.leader === leader && !held.killed);
  if (!captive) return;
  game.captives = game.captives.filter((held) => held !== captive);
  tell(game, 'captiveReturned', captive, fx);
}

export function freeCaptivesIfLeaderless(game: State, fx: Fx): void {
  if (!LEADERS_OF.harkonnen.every((leader) => game.leaders[leader].dead)) return;
  for (const { leader } of game.captives) freeCaptive(game, leader, fx);
}

/** The loser of the battle just fought, if the Harkonnen may draw one of its leaders. */
export function captiveLoser(game: State): Faction | null {
  const { winner, sides, territory } = present(game.lastBattle);
  if (!game.options.advanced || winner !== 'harkonnen' || isBlocked(game, 'capture')) return null;
  const { faction } = present(sides.find((side) => side.faction !== winner));
  return ownLeadersFor(game, faction, territory).length > 0 ? faction : null;
}

function latest(game: State): Captive {
  return game.captives[game.captives.length - 1];
}

export const captiveSteps: StepRules<'capture' | 'captive'> = {
  capture: {
    seconds: 20,
    who: (game) => (captiveLoser(game) ? 'harkonnen' : null),
    choices: (game) => ({ kind: 'capture', mayPass: true, from: present(captiveLoser(game)) }),
    fallback: () => ({ type: 'capture' }),
    answers: {
      pass: NOTHING,
      capture: {
        apply(game, _me, _action, fx) {
          const owner = present(captiveLoser(game));
          const leader = fx.chance.pick(ownLeadersFor(game, owner, present(game.battle).territory));
          game.captives.push({ owner, leader, killed: false, shown: false });
          tell(game, 'captured', latest(game), fx);
          next(game, { kind: 'captive' });
        },
      },
    },
  },

  captive: {
    seconds: 30,
    who: () => 'harkonnen',
    choices: (game) => ({ kind: 'captive', mayPass: false, leader: latest(game).leader }),
    fallback: () => ({ type: 'captive', kill: false }),
    answers: {
      captive: {
        apply(game, me, { kill }, fx) {
          if (kill) {
            latest(game).killed = true;
            tell(game, 'captiveKilled', latest(game), fx);
            pay(game, 'bank', me, REWARD, 'captive', fx);
          }
          freeCaptivesIfLeaderless(game, fx);
        },
      },
    },
  },
};

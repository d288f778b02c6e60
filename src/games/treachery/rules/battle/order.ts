// Which battles there are, and the steps that each goes through.
import { ADVANTAGES, DISC_IDS, type Faction, POLAR_SINK, TERRITORY_IDS, type Territory } from '../../data/index.ts';
import type { Stack, State } from '../../types/index.ts';
import { joined } from '../board.ts';
import { holds } from '../hands.ts';
import { leadersFor, tie } from '../leaders.ts';
import { allyOf } from '../players.ts';
import { type Fx, next, pause, type StepRules } from '../steps.ts';

interface Pairing {
  territory: Territory;
  opponent: Faction;
}

export function battlePhase(game: State): void {
  next(game, { kind: 'chooseBattle' });
}

/** Whether two stacks in one territory must fight. */
function clash(game: State, one: Stack, other: Stack): boolean {
  if (one.faction === other.faction || one.at === POLAR_SINK) return false;
  return (
    !one.advisors && !other.advisors && allyOf(game, one.faction) !== other.faction && joined(game, one.at, other.at)
  );
}

function battlesOf(game: State, faction: Faction): Pairing[] {
  const found: Pairing[] = [];
  for (const own of game.stacks) {
    if (own.faction !== faction) continue;
    for (const other of game.stacks) {
      if (other.territory !== own.territory) continue;
      if (
        !clash(game, own, other) ||
        found.some(({ territory, opponent }) => territory === own.territory && opponent === other.faction)
      )
        continue;
      found.push({ territory: own.territory, opponent: other.faction });
    }
  }
  if (found.length < 2) return found;
  const rank = ({ territory, opponent }: Pairing): number =>
    TERRITORY_IDS.indexOf(territory) * game.seats + game.stormOrder.indexOf(opponent);
  return found.sort((a, b) => rank(a) - rank(b));
}

/** The earliest player in storm order who has a battle, and that player's battles. */
function nextBattles(game: State): { aggressor: Faction; battles: Pairing[] } | null {
  for (const aggressor of game.stormOrder) {
    const battles = battlesOf(game, aggressor);
    if (battles.length > 0) return { aggressor, battles };
  }
  return null;
}

export function isLeaderless(game: State, faction: Faction, territory: Territory): boolean {
  return leadersFor(game, faction, territory).length === 0 && !holds(game, faction, 'cheap-hero');
}

function beginBattle(game: State, aggressor: Faction, { territory, opponent: defender }: Pairing, fx: Fx): void {
  const leaderless = [aggressor, defender].filter((faction) => isLeaderless(game, faction, territory));
  game.battle = {
    territory,
    aggressor,
    defender,
    stage: 'voice',
    leaderless,
    voice: null,
    prescience: null,
    promises: [],
    exposed: null,
  };
  game.wheelHolders = [aggressor, defender];
  fx.log?.announce({ type: 'battle', territory, aggressor, defender });
  for (const faction of leaderless) fx.log?.announce({ type: 'leaderless', faction });
  next(
    game,
    { kind: 'voice' },
    { kind: 'prescience' },
    { kind: 'foretell' },
    pause('plans'),
    { kind: 'plan' },
    { kind: 'callTraitor' },
    { kind: 'settle' },
    pause('capture'),
    { kind: 'capture' },
    { kind: 'endBattle' },
    { kind: 'chooseBattle' },
  );
}

export const battleOrderSteps: StepRules<'chooseBattle' | 'endBattle'> = {
  chooseBattle: {
    seconds: 30,
    who(game) {
      const due = nextBattles(game);
      return due && due.battles.length > 1 ? due.aggressor : null;
    },
    otherwise(game, _step, fx) {
      const due = nextBattles(game);
      if (due) beginBattle(game, due.aggressor, due.battles[0], fx);
      else for (const disc of DISC_IDS) if (game.leaders[disc].tiedTo) tie(game, disc, null);
    },
    choices: (game, me) => ({ kind: 'chooseBattle', mayPass: false, battles: battlesOf(game, me) }),
    fallback: (game, me) => ({ type: 'chooseBattle', ...battlesOf(game, me)[0] }),
    answers: {
      chooseBattle: {
        check(game, me, { territory, opponent }) {
          const due = battlesOf(game, me).some(
            (battle) => battle.territory === territory && battle.opponent === opponent,
          );
          return due ? undefined : { code: 'noBattle', territory, opponent };
        },
        apply: beginBattle,
      },
    },
  },

  endBattle: {
    run(game) {
      game.battle = null;
      // A block that can be played in this phase alone lasts for one battle.
      game.blocks = game.blocks.filter((advantage) => ADVANTAGES[advantage].phases.length > 1);
    },
  },
};

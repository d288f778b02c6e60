import { failsNeeded, QUESTS_TO_WIN, scoreOf } from '../rules/quests.ts';
import type { View } from '../rules/types.ts';

// How people play, counted over 12,881 games at avalongame.online. A team is clean if no evil seat is on it.

export const PLAYERS = ['servant', 'percival', 'merlin', 'evil'] as const;
export type Player = (typeof PLAYERS)[number];

const APPROVAL: Record<Player, Record<'on' | 'off', { clean: number; tainted: number }>> = {
  servant: { on: { clean: 0.78, tainted: 0.62 }, off: { clean: 0.52, tainted: 0.37 } },
  percival: { on: { clean: 0.79, tainted: 0.56 }, off: { clean: 0.57, tainted: 0.36 } },
  merlin: { on: { clean: 0.88, tainted: 0.47 }, off: { clean: 0.71, tainted: 0.34 } },
  // No team with an evil voter on it is clean, so both figures are the same.
  evil: { on: { clean: 0.7, tainted: 0.7 }, off: { clean: 0.38, tainted: 0.47 } },
};

export const FIFTH_APPROVAL = { good: 0.89, evil: 0.81 };
export const JOINS_OWN_TEAM = { good: 0.91, evil: 0.84 };
export const PROPOSES_CLEAN: Record<Player, number> = { servant: 0.38, percival: 0.42, merlin: 0.58, evil: 0.05 };

const FAILS_ALONE = [0.25, 0.69, 0.76, 0.9, 0.95];
const FAILS_IN_COMPANY = [0.2, 0.42, 0.52, 0.64, 0.92];
const FAILS_WHEN_TWO_ARE_NEEDED = { alone: 0.53, inCompany: 0.89 };

/** How often somebody else's team is approved, on the first four proposals of a quest. */
export function approvalRate(player: Player, onTeam: boolean, clean: boolean): number {
  return APPROVAL[player][onTeam ? 'on' : 'off'][clean ? 'clean' : 'tainted'];
}

/** How often an evil member plays fail. */
export function failRate(seats: number, quest: number, alone: boolean): number {
  if (failsNeeded(seats, quest) > 1) return FAILS_WHEN_TWO_ARE_NEEDED[alone ? 'alone' : 'inCompany'];
  return (alone ? FAILS_ALONE : FAILS_IN_COMPANY)[quest - 1];
}

/** As `failRate`, knowing the score: people seldom pass up the fail that wins the game. */
export function expectedFailRate(view: View, quest: number, alone: boolean): number {
  const wins =
    scoreOf(view.quests.slice(0, quest - 1)).evil === QUESTS_TO_WIN - 1 && failsNeeded(view.seats, quest) === 1;
  return failRate(view.seats, wins ? 5 : quest, alone);
}

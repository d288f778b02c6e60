import type { Disc, Faction } from '../../data/index.ts';
import type { RevivalChoices, State, Verdict } from '../../types/index.ts';
import { isLeaderless } from '../battle/order.ts';
import { battleInPlanning } from '../battle/sides.ts';
import { sizeOf } from '../board.ts';
import { checkCard, playCard } from '../hands.ts';
import { deadLeaders, raiseLeader } from '../leaders.ts';
import { checkInTanks, type Revival, revivable, revive } from '../phases/revival.ts';
import { checkPromises } from '../promises.ts';
import type { Handlers } from '../steps.ts';

export const GHOLA_FORCES = 5;

function checkRaising(game: State, me: Faction, leader: Disc): Verdict {
  return checkPromises(game, me, (trial) => {
    trial.leaders = { ...trial.leaders };
    raiseLeader(trial, leader);
  });
}

/** A revival by a card brings back one leader, or up to `max` forces. */
export function checkCardRevival(game: State, me: Faction, revival: Revival, max: number): Verdict {
  const count = sizeOf(revival);
  if (revival.leader ? count > 0 : count === 0 || count > max) return { code: 'forcesOrLeader', max };
  return checkInTanks(game, me, revival) ?? (revival.leader ? checkRaising(game, me, revival.leader) : undefined);
}

export function cardRevivalChoices(game: State, me: Faction, max: number): RevivalChoices | null {
  const available = revivable(game, me);
  const leaders = deadLeaders(game, me).filter((leader) => !checkRaising(game, me, leader));
  return sizeOf(available) > 0 || leaders.length > 0 ? { available, max, leaders } : null;
}

export const gholaAction = {
  ghola: {
    check: (game, me, action) =>
      checkCard(game, me, 'tleilaxu-ghola') ?? checkCardRevival(game, me, action, GHOLA_FORCES),
    apply(game, me, action, fx) {
      playCard(game, me, 'tleilaxu-ghola', 'effect', fx);
      revive(game, me, action, 0, fx);
      const battle = battleInPlanning(game);
      if (battle)
        battle.leaderless = battle.leaderless.filter(
          (faction) => faction !== me || isLeaderless(game, me, battle.territory),
        );
    },
  },
} satisfies Handlers;

import { type Disc, type Faction, KWISATZ, LEADERS, LEADERS_OF, type Leader, type Territory } from '../data/index.ts';
import type { Board, CaptiveView, LeaderState, State } from '../types/index.ts';
import type { Fx } from './steps.ts';

const CAPTIVE_DEATHS = 2;

/** A leader's state as far as the state or view knows it, with a captive's fate worked in. */
export function leaderStatus(
  known: Pick<Board, 'leaders'> & { captives: readonly CaptiveView[] },
  disc: Disc,
): LeaderState & { captive: boolean } {
  const { dead, deaths, tiedTo } = known.leaders[disc];
  const captive = known.captives.find(({ leader }) => leader === disc);
  if (captive?.killed)
    return { dead: true, deaths: Math.max(deaths + 1, CAPTIVE_DEATHS), tiedTo: null, captive: false };
  return { dead, deaths, tiedTo, captive: captive !== undefined };
}

function discsOf(faction: Faction): readonly Disc[] {
  return faction === 'atreides' ? [...LEADERS_OF.atreides, KWISATZ] : LEADERS_OF[faction];
}

export function deadLeaders(game: State, faction: Faction): Disc[] {
  return discsOf(faction).filter(
    (disc) => game.leaders[disc].dead || game.captives.some(({ leader, killed }) => killed && leader === disc),
  );
}

export function mayFightIn(board: Board, disc: Disc, territory: Territory | null): boolean {
  const { dead, tiedTo } = board.leaders[disc];
  return !dead && (tiedTo === null || tiedTo === territory);
}

/** A faction's own leaders who are alive, free, and not tied to another territory. */
export function ownLeadersFor(game: State, faction: Faction, territory: Territory): Leader[] {
  return LEADERS_OF[faction].filter(
    (leader) => mayFightIn(game, leader, territory) && !game.captives.some((captive) => captive.leader === leader),
  );
}

/** Who can lead a faction's battle, weakest first. The Harkonnen add their captives. */
export function leadersFor(game: State, faction: Faction, territory: Territory): Leader[] {
  const leaders = ownLeadersFor(game, faction, territory);
  if (faction === 'harkonnen') {
    for (const { leader, killed } of game.captives)
      if (!killed && mayFightIn(game, leader, territory)) leaders.push(leader);
  }
  return leaders.sort((a, b) => LEADERS[a].strength - LEADERS[b].strength);
}

// A leader's state is replaced and never changed, so that clones can share it.
export function tie(game: State, disc: Disc, tiedTo: Territory | null): void {
  game.leaders[disc] = { ...game.leaders[disc], tiedTo };
}

export function killLeader(game: State, disc: Disc, fx: Fx): void {
  game.leaders[disc] = { dead: true, deaths: game.leaders[disc].deaths + 1, tiedTo: null };
  game.captives = game.captives.filter(({ leader }) => leader !== disc);
  fx.log?.announce({ type: 'leaderDied', leader: disc });
}

export function raiseLeader(game: State, disc: Disc): void {
  game.leaders[disc] = { dead: false, deaths: leaderStatus(game, disc).deaths, tiedTo: null };
  game.captives = game.captives.filter(({ leader }) => leader !== disc);
}

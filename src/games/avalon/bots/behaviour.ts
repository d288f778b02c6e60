import type { Seat } from 'turnhall/sdk';
import { mayHold } from '../rules/imagine.ts';
import { evilCount, REJECTION_LIMIT } from '../rules/quests.ts';
import { allSeats, type Role } from '../rules/roles.ts';
import type { Proposal, View } from '../rules/types.ts';
import { type Group, groupOf, has } from './groups.ts';
import { approvalRate, JOINS_OWN_TEAM, PLAYERS, type Player, PROPOSES_CLEAN } from './human-rates.ts';

/** Roughly how often a good leader's team would be clean by luck alone, over all tables and quests. */
const CLEAN_BY_LUCK = 0.26;

const odds = (chance: number): number => chance / (1 - chance);

/** A vote says little when a rejection would end the game, or when it is the leader's own. */
export function informativeVote(view: View, index: number, seat: Seat): boolean | null {
  const { votes, leader, quest } = view.proposals[index];
  const fifth =
    view.proposals[index - (REJECTION_LIMIT - 1)]?.quest === quest && view.rules.fiveRejections === 'evilWins';
  return votes === null || fifth || seat === leader ? null : votes[seat];
}

/** The chance that `count` seats picked blindly from a leader's neighbours are all good. */
function allGoodByLuck(seats: number, good: number, count: number): number {
  let chance = 1;
  for (let picked = 0; picked < count; picked++) chance *= Math.max(0, good - picked) / (seats - 1 - picked);
  return chance;
}

/** How much likelier this player is to name this team than somebody who picks companions blindly. */
export function proposalLikelihood(seats: number, { leader, team }: Proposal, player: Player, clean: boolean): number {
  const joins = team.includes(leader);
  const joining = JOINS_OWN_TEAM[player === 'evil' ? 'evil' : 'good'];
  if (player === 'evil' && joins) return joining;
  const goodNeighbours = seats - evilCount(seats) - (player === 'evil' ? 0 : 1);
  const luck = allGoodByLuck(seats, goodNeighbours, team.length - (joins ? 1 : 0));
  // An evil leader who stays at home picks a clean team about as often as luck would have it.
  const skill = player === 'evil' ? 1 : odds(PROPOSES_CLEAN[player]) / odds(CLEAN_BY_LUCK);
  return ((joins ? joining : 1 - joining) * (clean ? skill : 1)) / (luck * skill + 1 - luck);
}

/** For each kind of player and each seat, a likelihood. */
type Table = Record<Player, number[]>;

function tableOf(seats: number, likelihood: (player: Player, seat: Seat) => number): Table {
  const row = (player: Player): number[] => allSeats(seats).map((seat) => likelihood(player, seat));
  return { servant: row('servant'), percival: row('percival'), merlin: row('merlin'), evil: row('evil') };
}

function multiplyInto(product: Table, factor: Table): void {
  for (const player of PLAYERS) {
    const row = product[player];
    for (let seat = 0; seat < row.length; seat++) row[seat] *= factor[player][seat];
  }
}

/** Only so many proposals are weighed, so that a table with no limit on rejections stays quick. */
const MAX_PROPOSALS = 25;

/**
 * Returns how well a placement of evil explains the proposals and votes of the other seats. People
 * talk, so their votes are far from independent: each counts only to the power of `strength`.
 */
export function behaviourLikelihood(view: View, strength: number): (evil: Group) => number {
  const { seats, proposals } = view;
  const behaviour = (index: number, player: Player, seat: Seat, clean: boolean): number => {
    const proposal = proposals[index];
    if (seat === view.me?.seat) return 1;
    if (seat === proposal.leader) return proposalLikelihood(seats, proposal, player, clean) ** strength;
    const vote = informativeVote(view, index, seat);
    const rate = approvalRate(player, proposal.team.includes(seat), clean);
    return vote === null ? 1 : (vote ? rate : 1 - rate) ** strength;
  };

  // Most teams are tainted in most placements, so start from all of them being so and correct the rest.
  const allTainted = tableOf(seats, () => 1);
  const corrections: { team: Group; ifClean: Table }[] = [];
  for (let index = Math.max(0, proposals.length - MAX_PROPOSALS); index < proposals.length; index++) {
    const tainted = tableOf(seats, (player, seat) => behaviour(index, player, seat, false));
    const ifClean = tableOf(seats, (player, seat) => behaviour(index, player, seat, true) / tainted[player][seat]);
    multiplyInto(allTainted, tainted);
    corrections.push({ team: groupOf(proposals[index].team), ifClean });
  }

  const candidates = (role: Role): Group | null =>
    view.rolesInPlay.includes(role) ? groupOf(allSeats(seats).filter((seat) => mayHold(view, seat, role))) : null;
  const [merlins, percivals] = [candidates('merlin'), candidates('percival')];
  return (evil) => {
    const table = tableOf(seats, (player, seat) => allTainted[player][seat]);
    for (const { team, ifClean } of corrections) {
      if ((team & evil) === 0) multiplyInto(table, ifClean);
    }
    return overGoodRoles(table, evil, merlins, percivals);
  };
}

/** Sums the likelihood over every way to seat Merlin and Percival among the good. */
function overGoodRoles(table: Table, evil: Group, merlins: Group | null, percivals: Group | null): number {
  let plain = 1;
  let asMerlin = merlins === null ? 1 : 0;
  let asPercival = percivals === null ? 1 : 0;
  let asBoth = 0;
  table.servant.forEach((servant, seat) => {
    plain *= has(evil, seat) ? table.evil[seat] : servant;
    if (has(evil, seat)) return;
    const merlin = has(merlins ?? 0, seat) ? table.merlin[seat] / servant : 0;
    const percival = has(percivals ?? 0, seat) ? table.percival[seat] / servant : 0;
    asMerlin += merlin;
    asPercival += percival;
    asBoth += merlin * percival;
  });
  return plain * (asMerlin * asPercival - asBoth);
}

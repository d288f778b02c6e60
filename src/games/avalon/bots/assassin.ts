import type { Seat } from 'turnhall/sdk';
import { mayHold } from '../rules/imagine.ts';
import { allSeats } from '../rules/roles.ts';
import type { Me, View } from '../rules/types.ts';
import { informativeVote, proposalLikelihood } from './behaviour.ts';
import type { Belief } from './belief.ts';
import { type Group, groupOf, has, sizeOf } from './groups.ts';
import { approvalRate } from './human-rates.ts';

/** How often a seat has been right about the evil seats that the assassin knows. A proposal counts double. */
export function rightness(view: View, me: Me, seat: Seat): number {
  const known = groupOf([me.seat, ...me.shown]);
  let score = 0;
  view.proposals.forEach(({ leader, team }, index) => {
    const clean = (groupOf(team) & known) === 0;
    const vote = informativeVote(view, index, seat);
    if (leader === seat) score += clean ? 2 : -2;
    else if (vote !== null) score += vote === clean ? 1 : -1;
  });
  return score;
}

const USUAL_APPROVAL = 0.55;

/** The factor by which the whole table's odds of approving differed from usual. A majority vote says little. */
function approvalShift(votes: readonly boolean[]): number {
  const inFavour = votes.filter(Boolean).length;
  return (inFavour / USUAL_APPROVAL + 2) / ((votes.length - inFavour) / (1 - USUAL_APPROVAL) + 2);
}

/** The log of how much better Merlin explains a seat's behaviour than a servant does. `mordreds` may be hidden from him. */
function insight(view: View, seat: Seat, evil: Group, mordreds: Group): number {
  let evidence = 0;
  view.proposals.forEach((proposal, index) => {
    const vote = informativeVote(view, index, seat);
    if (vote === null && proposal.leader !== seat) return;
    const likelihood = (player: 'merlin' | 'servant', clean: boolean): number => {
      if (vote === null) return proposalLikelihood(view.seats, proposal, player, clean);
      const rate = approvalRate(player, proposal.team.includes(seat), clean);
      const approving = rate * approvalShift(proposal.votes ?? []);
      return (vote ? approving : 1 - rate) / (approving + 1 - rate);
    };
    const traitors = groupOf(proposal.team) & evil;
    const mayBeMordred = sizeOf(traitors) === 1 && (traitors & mordreds) !== 0;
    const looksClean = traitors === 0 ? 1 : mayBeMordred ? 1 / sizeOf(mordreds) : 0;
    const asMerlin = looksClean * likelihood('merlin', true) + (1 - looksClean) * likelihood('merlin', false);
    evidence += Math.log(asMerlin / likelihood('servant', traitors === 0));
  });
  return evidence;
}

/** `rightness` is the measure that is known to work on people's games, so it is weighed together with the model. */
const WEIGHTS = { insight: 0.65, rightness: 0.12 };

/** Each seat's chance of being Merlin, given a belief about the roles as dealt. */
export function merlinChances(view: View, me: Me, belief: Belief): number[] {
  const seats = allSeats(view.seats);
  const mordreds = view.rolesInPlay.includes('mordred')
    ? groupOf(seats.filter((seat) => mayHold(view, seat, 'mordred')))
    : 0;
  const scores = seats.map((seat) => rightness(view, me, seat));
  const chances = seats.map(() => 0);
  for (const { evil, weight } of belief) {
    const fits = seats.map((seat) =>
      has(evil, seat)
        ? 0
        : Math.exp(WEIGHTS.insight * insight(view, seat, evil, mordreds & evil) + WEIGHTS.rightness * scores[seat]),
    );
    const total = fits.reduce((sum, fit) => sum + fit);
    for (const seat of seats) chances[seat] += (weight * fits[seat]) / total;
  }
  return chances;
}

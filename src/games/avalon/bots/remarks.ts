import { type Phrase, type Remarks, type Seat, who } from 'turnhall/sdk';
import { allSeats } from '../rules/roles.ts';
import { lastProposal } from '../rules/state.ts';
import type { Avalon, Event, View } from '../rules/types.ts';
import { msg } from '../text.ts';
import { asServant, beliefFrom, suspicion } from './belief.ts';

// Each function lists what a seat could truthfully say about the record while claiming to be good.

/** The last quest with a fail in it that a seat went on, counted from 1, or 0. */
function lastFailedQuest(view: View, seat: Seat): number {
  return view.quests.findLastIndex(({ team, fails }) => fails > 0 && team.includes(seat)) + 1;
}

function bySuspicion(view: View, speaker: Seat, seats: readonly Seat[]): Seat[] {
  const belief = beliefFrom(asServant(view, speaker), 0.5);
  return seats.filter((seat) => seat !== speaker).sort((a, b) => suspicion(belief, b) - suspicion(belief, a));
}

function onOwnProposal(view: View, seat: Seat, team: readonly Seat[]): Phrase[] {
  const companions = team.filter((member) => member !== seat);
  if (view.rejections === 4 && view.rules.fiveRejections === 'evilWins')
    return [msg('remark.fifthTeam'), msg('remark.hasToGo')];
  if (view.quests.length === 0)
    return [
      msg('remark.nothingYet'),
      msg('remark.firstGuess', { players: who(companions) }),
      msg('remark.somebodyFirst'),
    ];
  const proven =
    view.quests.findLastIndex((quest) => quest.fails === 0 && quest.team.every((member) => team.includes(member))) + 1;
  if (proven > 0) return [msg('remark.keepPlayers', { quest: proven }), msg('remark.buildOnTeam', { quest: proven })];
  const suspects = companions.filter((member) => lastFailedQuest(view, member) > 0);
  if (suspects.length === 0)
    return [
      msg('remark.noFailNear', { players: who(companions) }),
      msg('remark.nothingAgainst', { players: who(companions) }),
    ];
  return [
    msg('remark.anotherChance', { player: who(suspects[0]), quest: lastFailedQuest(view, suspects[0]) }),
    msg('remark.notSpotless'),
  ];
}

function onVotes(view: View, seat: Seat, votes: readonly boolean[], approved: boolean): Phrase[] {
  const { team, leader } = lastProposal(view);
  const lines: Phrase[] = [];
  const [suspect] = bySuspicion(
    view,
    seat,
    team.filter((member) => lastFailedQuest(view, member) > 0),
  );
  if (!votes[seat] && suspect !== undefined) {
    const quest = lastFailedQuest(view, suspect);
    lines.push(
      msg('remark.notWith', { player: who(suspect), quest }),
      msg('remark.saidNo', { player: who(suspect), quest }),
    );
  } else if (!votes[seat] && !team.includes(seat)) lines.push(msg('remark.saferOnTeam'), msg('remark.unknowns'));
  if (!votes[leader] && leader !== seat) lines.push(msg('remark.ownTeam', { player: who(leader) }));
  const dissenters = allSeats(view.seats).filter((voter) => votes[voter] !== approved);
  if (dissenters.length === 1 && dissenters[0] !== seat)
    lines.push(msg('remark.loneVote', { player: who(dissenters), approved }));
  if (approved && dissenters.length === 0 && view.quest > 1) lines.push(msg('remark.allSaidYes'));
  if (view.rejections === 3 && view.rules.fiveRejections === 'evilWins') lines.push(msg('remark.threeRejected'));
  return lines;
}

function onQuest(view: View, seat: Seat, quest: number): Phrase[] {
  const { team, fails, turned } = view.quests[quest - 1];
  const companions = team.filter((member) => member !== seat);
  if (turned !== null) return [msg('remark.excalibur')];
  if (fails === 0) {
    if (quest === 1) return [msg('remark.goodStart'), msg('remark.oneDown')];
    return [msg('remark.speaksWell', { players: who(companions) }), msg('remark.cleanQuest')];
  }
  if (fails === team.length) return team.includes(seat) ? [] : [msg('remark.allFailed', { players: who(team) })];
  const [suspect] = bySuspicion(view, seat, team);
  if (team.includes(seat)) {
    if (companions.length === fails)
      return [msg('remark.hasToBe', { players: who(companions) }), msg('remark.niceTry', { players: who(companions) })];
    return [msg('remark.notMyCard', { player: who(suspect) }), msg('remark.notMe', { players: who(companions) })];
  }
  const lines = [
    msg('remark.atLeast', { fails, players: who(team) }),
    msg('remark.trustLeast', { player: who(suspect) }),
  ];
  const twice = team.filter(
    (member) => view.quests.filter((past) => past.fails > 0 && past.team.includes(member)).length > 1,
  );
  if (twice.length > 0) lines.push(msg('remark.anotherFail', { players: who(twice) }));
  return lines;
}

function linesOn(event: Event, view: View, seat: Seat): Phrase[] {
  switch (event.type) {
    case 'proposed':
      return event.leader === seat ? onOwnProposal(view, seat, event.team) : [];
    case 'votesShown':
      return onVotes(view, seat, event.votes, event.approved);
    case 'questEnded':
      return onQuest(view, seat, event.quest);
    case 'examined':
      if (event.holder === seat) return [];
      return [
        event.target === seat ? msg('remark.nothingToHide') : msg('remark.askLady', { player: who(event.holder) }),
      ];
    case 'loyaltyTurned':
      return event.switched ? [msg('remark.switched')] : [];
    case 'assassinRose':
      return event.assassin === seat
        ? [msg('remark.enjoyIt')]
        : [msg('remark.straightFaces'), msg('remark.claimMerlin')];
    case 'ended':
      if (event.roles[seat] === 'merlin')
        return [event.ending === 'merlinAssassinated' ? msg('remark.obvious') : msg('remark.knewMuch')];
      return [msg('remark.goodGame'), msg('remark.another')];
    default:
      return [];
  }
}

/** How many players, on average, would speak up about an event at a table of bots. */
const SPEAKERS: Partial<Record<Event['type'], number>> = {
  votesShown: 0.8,
  questEnded: 1.4,
  examined: 0.9,
  loyaltyTurned: 0.8,
  assassinRose: 1.2,
  ended: 1.2,
};
const LEADER_EXPLAINS = 0.6;

export const remarks: Remarks<Avalon> = {
  after({ seat, view, fresh, random }) {
    // Once the quests are decided, there is no point in arguing over the last of them.
    const decided = view.phase === 'assassinate' || view.phase === 'over';
    for (const event of decided ? fresh.slice(-1) : fresh) {
      const chance = event.type === 'proposed' ? LEADER_EXPLAINS : (SPEAKERS[event.type] ?? 0) / view.seats;
      const lines = random.float() < chance ? linesOn(event, view, seat) : [];
      if (lines.length > 0) return random.pick(lines);
    }
    return null;
  },
};

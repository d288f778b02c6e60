import type { Effects, Seat } from 'turnhall/sdk';
import { inSeatOrder } from './decisions.ts';
import { failsNeeded, loyaltyCardOf, QUESTS_TO_WIN, REJECTION_LIMIT, scoreOf, teamSize } from './quests.ts';
import { countFails, lastProposal, sideOf } from './state.ts';
import type { Action, Avalon, Ending, Proposal, State } from './types.ts';

type Log = Effects<Avalon>['log'];

export function apply(state: State, seat: Seat, action: Action, { log }: Effects<Avalon>): void {
  switch (action.type) {
    case 'propose':
      propose(state, inSeatOrder(action.team), log);
      break;
    case 'giveExcalibur':
      amendProposal(state, { bearer: action.target });
      log?.announce({ type: 'excaliburGiven', leader: seat, bearer: action.target });
      callVote(state, log);
      break;
    case 'vote':
      vote(state, seat, action.approve, log);
      break;
    case 'quest':
      playCard(state, seat, action.success, log);
      break;
    case 'useExcalibur':
      log?.announce({ type: 'excaliburUsed', bearer: seat, target: action.target });
      settleQuest(state, action.target, log);
      break;
    case 'lady':
      examine(state, seat, action.target, log);
      break;
    case 'assassinate':
      assassinate(state, seat, action.target, log);
      break;
  }
}

export function beginQuest(state: State, log: Log): void {
  const { seats } = state;
  const quest = ++state.quest;
  state.phase = 'propose';
  log?.announce({ type: 'questBegan', quest, size: teamSize(seats, quest), failsNeeded: failsNeeded(seats, quest) });
  const card = loyaltyCardOf(state.rules.lancelots, quest);
  if (card >= 0) log?.announce({ type: 'loyaltyTurned', switched: state.loyalty[card] });
}

function propose(state: State, team: Seat[], log: Log): void {
  const { quest, leader } = state;
  state.proposals.push({ quest, leader, team, bearer: null, votes: null, approved: null });
  log?.announce({ type: 'proposed', leader, team: [...team] });
  if (state.rules.excalibur) state.phase = 'giveExcalibur';
  else callVote(state, log);
}

function amendProposal(state: State, change: Partial<Proposal>): void {
  state.proposals[state.proposals.length - 1] = { ...lastProposal(state), ...change };
}

function callVote(state: State, log: Log): void {
  if (state.rules.fiveRejections === 'fifthGoes' && state.rejections === REJECTION_LIMIT - 1) {
    amendProposal(state, { approved: true });
    log?.announce({ type: 'wentUnvoted' });
    sendTeam(state);
  } else state.phase = 'vote';
}

function vote(state: State, seat: Seat, approve: boolean, log: Log): void {
  state.sealed[seat] = approve;
  log?.announce({ type: 'voted', seat });
  if (state.sealed.includes(null)) return;

  const votes = state.sealed.map(Boolean);
  const approved = votes.filter(Boolean).length * 2 > state.seats;
  state.sealed.fill(null);
  amendProposal(state, { votes, approved });
  log?.announce({ type: 'votesShown', proposal: state.proposals.length - 1, votes: [...votes], approved });
  if (approved) sendTeam(state);
  else rejectTeam(state, log);
}

function sendTeam(state: State): void {
  state.rejections = 0;
  state.phase = 'quest';
}

function rejectTeam(state: State, log: Log): void {
  state.rejections++;
  if (state.rejections === REJECTION_LIMIT && state.rules.fiveRejections === 'evilWins') {
    end(state, 'fiveRejections', log);
  } else {
    passLead(state);
    state.phase = 'propose';
  }
}

function passLead(state: State): void {
  state.leader = (state.leader + 1) % state.seats;
}

function playCard(state: State, seat: Seat, success: boolean, log: Log): void {
  state.sealed[seat] = success;
  log?.announce({ type: 'cardPlayed', seat });
  // A quest is never settled early, since that would show who had played a fail.
  if (lastProposal(state).team.some((member) => state.sealed[member] === null)) return;
  if (state.rules.excalibur) state.phase = 'useExcalibur';
  else settleQuest(state, null, log);
}

function settleQuest(state: State, turned: Seat | null, log: Log): void {
  const { quest } = state;
  const { team, bearer } = lastProposal(state);
  const cards = team.map((member) => state.sealed[member] === true);
  const fails = countFails(team, cards, turned);
  const succeeded = fails < failsNeeded(state.seats, quest);
  state.sealed.fill(null);
  state.quests.push({ team, cards, bearer, turned, fails, succeeded });
  log?.announce({ type: 'questEnded', quest, fails, succeeded });

  const score = scoreOf(state.quests);
  if (score.evil === QUESTS_TO_WIN) end(state, 'threeFails', log);
  else if (score.good === QUESTS_TO_WIN) huntMerlin(state, log);
  else {
    passLead(state);
    if (state.lady !== null && quest >= 2) state.phase = 'lady';
    else beginQuest(state, log);
  }
}

function examine(state: State, holder: Seat, target: Seat, log: Log): void {
  state.examinations.push({ quest: state.quest, holder, target, side: sideOf(state, target) });
  state.lady = target;
  log?.announce({ type: 'examined', holder, target });
  beginQuest(state, log);
}

function huntMerlin(state: State, log: Log): void {
  if (state.assassin === null) end(state, 'threeSuccesses', log);
  else {
    state.phase = 'assassinate';
    log?.announce({ type: 'assassinRose', assassin: state.assassin });
  }
}

function assassinate(state: State, assassin: Seat, target: Seat, log: Log): void {
  const hit = state.roles[target] === 'merlin';
  state.target = target;
  log?.announce({ type: 'named', assassin, target, hit });
  end(state, hit ? 'merlinAssassinated' : 'assassinMissed', log);
}

function end(state: State, ending: Ending, log: Log): void {
  state.phase = 'over';
  state.ending = ending;
  log?.announce({ type: 'ended', ending, roles: [...state.roles] });
}

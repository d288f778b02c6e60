// Stand-ins for people: seats that act with the frequencies counted in people's games. The frequencies
// depend on whether a team is truly clean, so these seats read the true state, which no real bot may.
import { type Bot, QuickRandom, type Random, type Seat } from 'turnhall/sdk';
import { SeatKnowledge } from '../src/engine/bot-levels.ts';
import { Match, type MatchSetup } from '../src/engine/match.ts';
import { rightness } from '../src/games/avalon/bots/assassin.ts';
import { groupOf, groupsOf, has, membersOf } from '../src/games/avalon/bots/groups.ts';
import {
  approvalRate,
  FIFTH_APPROVAL,
  failRate,
  JOINS_OWN_TEAM,
  type Player,
  PROPOSES_CLEAN,
} from '../src/games/avalon/bots/human-rates.ts';
import avalon from '../src/games/avalon/index.ts';
import { teamSize } from '../src/games/avalon/rules/quests.ts';
import { lastProposal, seatsOn, sideOf } from '../src/games/avalon/rules/state.ts';
import type { Action, Avalon, State } from '../src/games/avalon/rules/types.ts';

export type Policy = (state: State, seat: Seat, random: Random) => Action;

export function policyOf(bot: Bot<Avalon>): Policy {
  return (state, seat, random) => {
    const [decision] = avalon.decisions(state).filter((open) => open.seat === seat);
    return bot.decide(new SeatKnowledge(avalon, state, null, decision, random));
  };
}

function playerAt(state: State, seat: Seat): Player {
  const role = state.roles[seat];
  if (sideOf(state, seat) === 'evil') return 'evil';
  return role === 'merlin' || role === 'percival' ? role : 'servant';
}

export function traitorsOn(state: State, team: readonly Seat[]): number {
  return team.filter((seat) => sideOf(state, seat) === 'evil').length;
}

function propose(state: State, seat: Seat, random: Random): Seat[] {
  const side = sideOf(state, seat);
  const evil = groupOf(seatsOn(state, 'evil'));
  const joins = random.float() < JOINS_OWN_TEAM[side];
  const cleanRate = PROPOSES_CLEAN[playerAt(state, seat)] / (side === 'evil' ? 1 - JOINS_OWN_TEAM.evil : 1);
  const clean = random.float() < cleanRate;
  const teams = groupsOf(state.seats, teamSize(state.seats, state.quest)).filter((team) => has(team, seat) === joins);
  const fitting = teams.filter((team) => ((team & evil) === 0) === clean);
  return membersOf(random.pick(fitting.length > 0 ? fitting : teams));
}

function approvalChance(state: State, seat: Seat): number {
  const { team, leader } = lastProposal(state);
  if (state.rejections === 4) return FIFTH_APPROVAL[sideOf(state, seat)];
  return seat === leader ? 1 : approvalRate(playerAt(state, seat), team.includes(seat), traitorsOn(state, team) === 0);
}

/** Names the seat that was most often right, which on people's games hits about as often as people do. */
function assassinate(state: State, seat: Seat, random: Random): Seat {
  const view = avalon.view(state, seat);
  const { me } = view;
  if (!me) throw new Error('The assassin has no seat.');
  const strangers = [...state.roles.keys()].filter((other) => other !== seat && !me.shown.includes(other));
  return random.shuffle(strangers).sort((a, b) => rightness(view, me, b) - rightness(view, me, a))[0];
}

export const person: Policy = (state, seat, random) => {
  switch (state.phase) {
    case 'propose':
      return { type: 'propose', team: propose(state, seat, random) };
    case 'vote':
      return { type: 'vote', approve: random.float() < approvalChance(state, seat) };
    case 'quest': {
      const rate = failRate(state.seats, state.quest, traitorsOn(state, lastProposal(state).team) === 1);
      return { type: 'quest', success: sideOf(state, seat) === 'good' || random.float() >= rate };
    }
    case 'assassinate':
      return { type: 'assassinate', target: assassinate(state, seat, random) };
    default:
      return avalon.fallback(state, seat, random);
  }
};

/** Plays one match, in which `policy` acts for every seat, and returns its last state. */
export function play(setup: MatchSetup, policy: Policy): State {
  const match = Match.start(avalon, setup);
  const random = new QuickRandom(`players of ${setup.seed}`);
  while (!match.result) {
    const [{ seat }] = match.decisions;
    match.apply(seat, policy(match.state, seat, random));
  }
  return match.state;
}

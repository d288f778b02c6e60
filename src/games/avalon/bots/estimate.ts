import { evilCount, failsNeeded, QUESTS_TO_WIN, scoreOf } from '../rules/quests.ts';
import { allSeats } from '../rules/roles.ts';
import { lastProposal, seatsOn, sideOf, winningSide } from '../rules/state.ts';
import type { State } from '../rules/types.ts';
import { view } from '../rules/view.ts';
import { beliefFrom, suspicion } from './belief.ts';

const ASSASSIN_HITS = 0.43;
/** Good's chance on a quest to come, from nothing known about evil to all of evil known. */
const QUEST_CHANCE = { blind: 0.52, unmasked: 0.9 };

function questChance(state: State): number {
  const belief = beliefFrom(view(state, null), 0.5);
  const share = evilCount(state.seats) / state.seats;
  const suspected =
    seatsOn(state, 'evil').reduce((sum, seat) => sum + suspicion(belief, seat), 0) / evilCount(state.seats);
  const exposure = Math.max(-0.5, (suspected - share) / (1 - share));
  return QUEST_CHANCE.blind + (QUEST_CHANCE.unmasked - QUEST_CHANCE.blind) * exposure;
}

/** Good's chance on the quest that is under way, or null if no team has gone. */
function chanceUnderWay(state: State): number | null {
  if (state.phase !== 'quest' && state.phase !== 'useExcalibur') return null;
  const traitors = lastProposal(state).team.filter((seat) => sideOf(state, seat) === 'evil');
  if (traitors.length < failsNeeded(state.seats, state.quest)) return 1;
  return state.quest === 1 ? 0.4 : 0.03;
}

function goodChance(state: State): number {
  if (state.ending) return winningSide(state.ending) === 'good' ? 1 : 0;
  const later = questChance(state);
  const from = (good: number, evil: number, next: number): number => {
    if (evil === QUESTS_TO_WIN) return 0;
    if (good === QUESTS_TO_WIN) return state.assassin === null ? 1 : 1 - ASSASSIN_HITS;
    return next * from(good + 1, evil, later) + (1 - next) * from(good, evil + 1, later);
  };
  const { good, evil } = scoreOf(state.quests);
  return from(good, evil, chanceUnderWay(state) ?? later);
}

/** Each seat's chance of winning, from the score, the team under way and how far evil has been found out. */
export function estimate(state: State): number[] {
  const good = goodChance(state);
  return allSeats(state.seats).map((seat) => (sideOf(state, seat) === 'good' ? good : 1 - good));
}

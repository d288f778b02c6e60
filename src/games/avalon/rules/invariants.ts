import { failsNeeded, QUESTS_TO_WIN, REJECTION_LIMIT, scoreOf, switchedAt, teamSize } from './quests.ts';
import { checkRoles, mayStrike, SWITCH_CARDS } from './setup.ts';
import { countFails, playableCards } from './state.ts';
import type { Quest, State } from './types.ts';

function followsFromItsCards(state: State, { team, cards, turned, fails, succeeded }: Quest, quest: number): boolean {
  const switched = switchedAt(state, quest);
  return (
    team.every((member, index) =>
      playableCards(state.roles[member], switched, state.rules.lancelots).includes(cards[index]),
    ) &&
    fails === countFails(team, cards, turned) &&
    succeeded === fails < failsNeeded(state.seats, quest)
  );
}

export function invariants(state: State): string[] {
  const { seats, roles, rules, assassin, phase } = state;
  const score = scoreOf(state.quests);
  const switches = state.loyalty.filter(Boolean).length;
  const holders = [...state.examinations.map(({ holder }) => holder), state.lady];
  const holds: Record<string, boolean> = {
    'The roles are not a legal deal.': !checkRoles(roles, seats, rules.lancelots),
    'The wrong seat is the assassin.':
      assassin === null ? !roles.includes('merlin') : roles.includes('merlin') && mayStrike(roles[assassin], roles),
    'Switch cards were lost or gained.':
      rules.lancelots === 'hidden' ? switches === SWITCH_CARDS : switches <= SWITCH_CARDS,
    'A team has the wrong size.': state.proposals.every(
      ({ quest, team }) => new Set(team).size === teamSize(seats, quest),
    ),
    'A quest does not follow from its cards.': state.quests.every((quest, index) =>
      followsFromItsCards(state, quest, index + 1),
    ),
    'Quests go on after a side has three.':
      Math.max(score.good, score.evil) < QUESTS_TO_WIN || phase === 'assassinate' || phase === 'over',
    'Play goes on after five rejections.':
      state.rejections < REJECTION_LIMIT || rules.fiveRejections === 'noLimit' || phase === 'over',
    'A seat has held the Lady twice.': new Set(holders).size === holders.length,
    'The ending and the phase disagree.': (phase === 'over') === (state.ending !== null),
  };
  return Object.keys(holds).filter((fault) => !holds[fault]);
}

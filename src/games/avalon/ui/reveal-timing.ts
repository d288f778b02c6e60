import type { Event, View } from '../rules/types.ts';

/** How long each event is shown, in milliseconds at normal speed. */
export function durationOf(event: Event): number {
  switch (event.type) {
    case 'votesShown':
      return 2200;
    case 'questEnded':
      return 3800;
    case 'named':
      return 4200;
    case 'loyaltyTurned':
      return event.switched ? 1800 : 0;
    default:
      return 0;
  }
}

/** Roles that were shown before the end, as in a replay with everything open, stay shown. */
function beforeTheEnd(view: View): View {
  return view.ending ? { ...view, roles: null, ending: null, target: null } : view;
}

/** The board as it stood when a proposal was being decided. */
function atProposal(view: View, index: number): View {
  const proposals = view.proposals.slice(0, index + 1);
  const { quest, leader } = proposals[index];
  const rejections = proposals.filter((proposal) => proposal.quest === quest).length - 1;
  return {
    ...beforeTheEnd(view),
    proposals,
    quest,
    leader,
    rejections,
    quests: view.quests.slice(0, quest - 1),
    done: [],
  };
}

/** The view already holds the outcome of an event that is still being revealed, so the board is wound back to before it. */
export function viewDuring(view: View, event: Event | null): View {
  switch (event?.type) {
    case 'votesShown':
      return { ...atProposal(view, event.proposal), phase: 'vote' };
    case 'questEnded': {
      const index = view.proposals.findLastIndex(({ quest }) => quest === event.quest);
      return { ...atProposal(view, index), phase: 'quest', rejections: 0, done: view.proposals[index].team };
    }
    case 'named':
      return { ...beforeTheEnd(view), target: event.target, phase: 'assassinate' };
    default:
      return view;
  }
}

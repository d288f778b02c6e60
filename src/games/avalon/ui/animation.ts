import type { EventAnimation, GameAnimation, Playing } from 'turnhall/kit';
import type { Avalon, Event, Proposal, View } from '../rules/types.ts';

/** Long enough for a vote and its quest to be turned in full when bots play both at once. */
const LAG_MS = 10_000;

/** Only public events make sounds, so that a neighbour learns nothing by listening. */
const ANIMATIONS: Partial<Record<Event['type'], EventAnimation>> = {
  proposed: { ms: 600, sound: 'place' },
  excaliburGiven: { ms: 500, sound: 'place' },
  voted: { ms: 0, sound: 'tap' },
  votesShown: { ms: 2200, sound: 'reveal' },
  cardPlayed: { ms: 300, sound: 'card', background: true },
  questEnded: { ms: 3800, sound: 'reveal' },
  loyaltyTurned: { ms: 1800 },
  assassinRose: { ms: 2400 },
  named: { ms: 4200, sound: 'reveal' },
};

function amended({ proposals }: View, change: Partial<Proposal>): Proposal[] {
  return proposals.with(-1, { ...proposals[proposals.length - 1], ...change });
}

/** What an event has changed on the table once it has been shown. */
function changeBy(event: Event, view: View, after: View): Partial<View> {
  const leader = (view.leader + 1) % view.seats;
  switch (event.type) {
    case 'questBegan':
      return { phase: 'propose', quest: event.quest };
    case 'proposed': {
      const proposal = { ...after.proposals[view.proposals.length], bearer: null, votes: null, approved: null };
      return { phase: 'vote', proposals: [...view.proposals, proposal] };
    }
    case 'excaliburGiven':
      return { proposals: amended(view, { bearer: event.bearer }) };
    case 'voted':
    case 'cardPlayed':
      return { done: [...view.done, event.seat] };
    case 'votesShown': {
      const shown = { done: [], proposals: amended(view, { votes: event.votes, approved: event.approved }) };
      return event.approved
        ? { ...shown, phase: 'quest', rejections: 0 }
        : { ...shown, phase: 'propose', leader, rejections: view.rejections + 1 };
    }
    case 'wentUnvoted':
      return { phase: 'quest', rejections: 0, proposals: amended(view, { approved: true }) };
    case 'questEnded':
      return { done: [], leader, quests: after.quests.slice(0, event.quest) };
    case 'examined':
      return { lady: event.target };
    case 'assassinRose':
      return { phase: 'assassinate', assassin: event.assassin };
    default:
      return {};
  }
}

/** The table while an event plays: all that came before it, and of the event itself only what is being turned up. */
function viewDuring({ before, after, told, event }: Playing<Avalon>): View {
  const step = (view: View, past: Event): View => ({ ...view, ...changeBy(past, view, after) });
  const view = told.reduce(step, before);
  if (event.type === 'votesShown') return { ...view, done: [], proposals: amended(view, { votes: event.votes }) };
  if (event.type === 'named') return { ...view, target: event.target };
  return event.type === 'assassinRose' ? step(view, event) : view;
}

export const animation = {
  event: (event) => (event.type === 'loyaltyTurned' && !event.switched ? null : (ANIMATIONS[event.type] ?? null)),
  view: viewDuring,
  lagMs: () => LAG_MS,
} satisfies GameAnimation<Avalon>;

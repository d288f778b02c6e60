import { type Phrase, phrase, type Remarks, type Seat, who } from 'turnhall/sdk';
import { allSeats } from '../rules/roles.ts';
import { lastProposal } from '../rules/state.ts';
import type { Avalon, Event, View } from '../rules/types.ts';
import { asServant, beliefFrom, suspicion } from './belief.ts';

// Each function lists what a seat could truthfully say about the record while claiming to be good.

/** The last quest with a fail in it that a seat went on, counted from 1, or 0. */
function lastStain(view: View, seat: Seat): number {
  return view.quests.findLastIndex(({ team, fails }) => fails > 0 && team.includes(seat)) + 1;
}

function bySuspicion(view: View, speaker: Seat, seats: readonly Seat[]): Seat[] {
  const belief = beliefFrom(asServant(view, speaker), 0.5);
  return seats.filter((seat) => seat !== speaker).sort((a, b) => suspicion(belief, b) - suspicion(belief, a));
}

function onOwnProposal(view: View, seat: Seat, team: readonly Seat[]): Phrase[] {
  const companions = team.filter((member) => member !== seat);
  if (view.rejections === 4 && view.rules.fiveRejections === 'evilWins')
    return ['Fifth team. Reject this and evil wins.', 'Like it or not, this one has to go.'];
  if (view.quests.length === 0)
    return [
      'Nothing to go on yet. Let’s learn something.',
      phrase`A first guess. Don’t let me down, ${who(companions)}.`,
      'Somebody has to go first.',
    ];
  const proven =
    view.quests.findLastIndex((quest) => quest.fails === 0 && quest.team.every((member) => team.includes(member))) + 1;
  if (proven > 0)
    return [
      `Quest ${proven} went well, so I’m keeping those players.`,
      `I’m building on the team from quest ${proven}.`,
    ];
  const stained = companions.filter((member) => lastStain(view, member) > 0);
  if (stained.length === 0)
    return [
      phrase`No fail has turned up near ${who(companions)}.`,
      phrase`I see nothing against ${who(companions)} so far.`,
    ];
  return [
    phrase`I’m giving ${who(stained[0])} another chance after quest ${lastStain(view, stained[0])}.`,
    'Not a spotless team, but the best I can see.',
  ];
}

function onVotes(view: View, seat: Seat, votes: readonly boolean[], approved: boolean): Phrase[] {
  const { team, leader } = lastProposal(view);
  const lines: Phrase[] = [];
  const [suspect] = bySuspicion(
    view,
    seat,
    team.filter((member) => lastStain(view, member) > 0),
  );
  if (!votes[seat] && suspect !== undefined) {
    const quest = lastStain(view, suspect);
    lines.push(
      phrase`Not with ${who(suspect)}. Remember quest ${quest}?`,
      phrase`I said no because ${who(suspect)} was on quest ${quest}.`,
    );
  } else if (!votes[seat] && !team.includes(seat))
    lines.push('I’d feel safer on the team myself.', 'Too many unknowns on that team for me.');
  if (!votes[leader] && leader !== seat) lines.push(phrase`${who(leader)}, you voted against your own team?`);
  const dissenters = allSeats(view.seats).filter((voter) => votes[voter] !== approved);
  if (dissenters.length === 1 && dissenters[0] !== seat)
    lines.push(phrase`Only ${who(dissenters)} voted ${approved ? 'no' : 'yes'}. Care to explain?`);
  if (approved && dissenters.length === 0 && view.quest > 1) lines.push('Everyone said yes, so evil did too. Hmm.');
  if (view.rejections === 3 && view.rules.fiveRejections === 'evilWins')
    lines.push('That’s three rejected. We can’t keep this up.');
  return lines;
}

function onQuest(view: View, seat: Seat, quest: number): Phrase[] {
  const { team, fails, turned } = view.quests[quest - 1];
  const companions = team.filter((member) => member !== seat);
  if (turned !== null) return ['Excalibur muddied that one. I wouldn’t trust the count.'];
  if (fails === 0) {
    if (quest === 1)
      return ['A good start, though evil often lies low on the first quest.', 'One down. It proves little, mind.'];
    return [
      phrase`No fails. That speaks well of ${who(companions)}.`,
      'A clean quest. Let’s keep those players together.',
    ];
  }
  if (fails === team.length) return team.includes(seat) ? [] : [phrase`Every card a fail! So much for ${who(team)}.`];
  const [suspect] = bySuspicion(view, seat, team);
  if (team.includes(seat)) {
    if (companions.length === fails)
      return [
        phrase`Mine was a success, so it has to be ${who(companions)}.`,
        phrase`I know what I played. Nice try, ${who(companions)}.`,
      ];
    return [
      phrase`Not my card. My money is on ${who(suspect)}.`,
      phrase`That wasn’t me, which leaves ${who(companions)}.`,
    ];
  }
  const lines = [
    phrase`At least ${fails} of ${who(team)} must be evil.`,
    phrase`Of that team, I trust ${who(suspect)} least.`,
  ];
  const twice = team.filter(
    (member) => view.quests.filter((past) => past.fails > 0 && past.team.includes(member)).length > 1,
  );
  if (twice.length > 0) lines.push(phrase`Another fail with ${who(twice)} aboard. Funny, that.`);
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
        event.target === seat
          ? 'Look all you like. I have nothing to hide.'
          : phrase`Well, ${who(event.holder)}? What did the Lady say?`,
      ];
    case 'loyaltyTurned':
      return event.switched ? ['The Lancelots have switched. Old friends may be foes now.'] : [];
    case 'assassinRose':
      return event.assassin === seat
        ? ['Enjoy it while it lasts. One of you knew too much.']
        : ['Straight faces, everyone.', 'I’m Merlin, obviously.'];
    case 'ended':
      if (event.roles[seat] === 'merlin')
        return [
          event.ending === 'merlinAssassinated'
            ? 'Was I that obvious?'
            : 'It is hard to know so much and say so little.',
        ];
      return ['Good game, all.', 'Well played. Another?'];
    default:
      return [];
  }
}

/** How many players, on average, would speak up about an event at a table of bots. */
const VOICES: Partial<Record<Event['type'], number>> = {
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
      const chance = event.type === 'proposed' ? LEADER_EXPLAINS : (VOICES[event.type] ?? 0) / view.seats;
      const lines = random.float() < chance ? linesOn(event, view, seat) : [];
      if (lines.length > 0) return random.pick(lines);
    }
    return null;
  },
};

import {
  counted,
  type LogLine,
  listOf,
  type Phrase,
  type Picture,
  phrase,
  type Result,
  type Seat,
  type Words,
  who,
} from 'turnhall/sdk';
import { failsNeeded, scoreOf, teamSize } from './rules/quests.ts';
import { allSeats, isLancelot, type Role } from './rules/roles.ts';
import { isLastChance, lastProposal } from './rules/state.ts';
import type { Action, Avalon, Choices, Ending, Event, Phase, Refusal, View } from './rules/types.ts';

export const ROLE_NAMES: Record<Role, string> = {
  merlin: 'Merlin',
  percival: 'Percival',
  goodLancelot: 'Good Lancelot',
  servant: 'Loyal Servant',
  assassin: 'Assassin',
  morgana: 'Morgana',
  mordred: 'Mordred',
  oberon: 'Oberon',
  evilLancelot: 'Evil Lancelot',
  minion: 'Minion',
};

export const ENDINGS: Record<Ending, string> = {
  threeFails: 'Evil wins: three quests failed.',
  fiveRejections: 'Evil wins: five teams in a row were rejected.',
  merlinAssassinated: 'Evil wins: the assassin found Merlin.',
  assassinMissed: 'Good wins: three quests succeeded and Merlin lives.',
  threeSuccesses: 'Good wins: three quests succeeded.',
};

const TASKS: Record<Phase, string> = {
  propose: 'to propose a team',
  giveExcalibur: 'to hand over Excalibur',
  vote: 'to vote',
  quest: 'to play a quest card',
  useExcalibur: 'to decide on Excalibur',
  lady: 'to use the Lady of the Lake',
  assassinate: 'to name Merlin',
  over: 'to leave',
};

export function failCount(fails: number): string {
  return fails === 0 ? 'no fails' : counted(fails, 'fail');
}

function votesLine(votes: readonly boolean[], approved: boolean): Phrase {
  const against = allSeats(votes.length).filter((seat) => !votes[seat]);
  const inFavour = allSeats(votes.length).filter((seat) => votes[seat]);
  const [more, fewer] = approved ? [inFavour, against] : [against, inFavour];
  const verdict = approved ? 'Approved' : 'Rejected';
  if (fewer.length === 0) return `${verdict} by everyone.`;
  return phrase`${verdict} ${more.length} to ${fewer.length}. ${approved ? 'Against' : 'In favour'}: ${who(fewer)}.`;
}

function eventText(event: Event): Phrase | null {
  switch (event.type) {
    case 'questBegan':
      return `Quest ${event.quest}: a team of ${event.size}${event.failsNeeded > 1 ? ', two fails needed' : ''}`;
    case 'loyaltyTurned':
      return event.switched ? 'The Lancelots switch sides.' : 'The Lancelots keep their sides.';
    case 'proposed':
      return phrase`${who(event.leader)} proposes ${who(event.team)}.`;
    case 'excaliburGiven':
      return phrase`${who(event.leader)} hands Excalibur to ${who(event.bearer)}.`;
    case 'voted':
    case 'cardPlayed':
      return null;
    case 'votesShown':
      return votesLine(event.votes, event.approved);
    case 'wentUnvoted':
      return 'The fifth team goes without a vote.';
    case 'excaliburUsed':
      return event.target === null
        ? phrase`${who(event.bearer)} leaves Excalibur sheathed.`
        : phrase`${who(event.bearer)} turns the card of ${who(event.target)} with Excalibur.`;
    case 'questEnded':
      return `Quest ${event.quest} ${event.succeeded ? 'succeeds' : 'is lost'}, with ${failCount(event.fails)}.`;
    case 'examined':
      return phrase`${who(event.holder)} examines ${who(event.target)}, who now holds the Lady of the Lake.`;
    case 'assassinRose':
      return phrase`${who(event.assassin)} is the assassin`;
    case 'named':
      return phrase`${who(event.assassin)} names ${who(event.target)}, who is ${event.hit ? '' : 'not '}Merlin.`;
    case 'ended':
      return phrase`${ENDINGS[event.ending]} ${rolesLine(event.roles)}`;
  }
}

function rolesLine(roles: readonly Role[]): Phrase {
  return phrase`The roles: ${listOf(roles.map((role, seat) => phrase`${who(seat)} (${ROLE_NAMES[role]})`))}.`;
}

function placeOf(event: Event): string | undefined {
  if ('quest' in event) return `quest-${event.quest}`;
  return event.type === 'votesShown' ? `proposal-${event.proposal}` : undefined;
}

function event(told: Event): LogLine | null {
  const text = eventText(told);
  if (text === null) return null;
  const heading = told.type === 'questBegan' || told.type === 'assassinRose';
  return { text, weight: heading ? 'heading' : undefined, place: placeOf(told) };
}

function refusal(why: Refusal): Phrase {
  switch (why.code) {
    case 'tooManyRoles':
      return phrase`${why.seats} seats have room for ${why.room} ${why.side} roles, but ${why.roles.length} are switched on: ${listOf(why.roles.map((role) => ROLE_NAMES[role]))}. Switch some off, or add seats.`;
    case 'presetRoleCount':
      return `The preset needs one role for each of the ${why.seats} seats.`;
    case 'presetEvilCount':
      return `The preset needs exactly ${why.evil} evil roles at this table.`;
    case 'presetRoleTwice':
      return `The preset deals ${ROLE_NAMES[why.role]} twice. Only servants and minions may repeat.`;
    case 'presetLancelots':
      return 'The preset must deal both Lancelots if that option is on, and neither if it is off.';
    case 'presetAssassin':
      return 'The preset’s assassin needs its roles, and must be an evil seat other than Lancelot: the Assassin’s, if that card is dealt.';
    case 'presetLoyalty':
      return 'The preset’s loyalty cards need "hidden" Lancelots and exactly two switches, or "open" ones and at most two.';
    case 'noSuchSeat':
      return `There is no such seat: seats run from 0 to ${why.seats - 1}.`;
    case 'wrongPhase':
      return `That cannot be done now: it is time ${TASKS[why.phase]}.`;
    case 'notYourDecision':
      return phrase`That is for ${who(why.actor)} to decide.`;
    case 'wrongTeamSize':
      return `This quest needs a team of ${why.size}, not ${why.named}.`;
    case 'seatTwice':
      return 'Nobody can be on a team twice.';
    case 'alreadyVoted':
      return 'You have already voted, and a vote cannot be changed.';
    case 'alreadyPlayed':
      return 'You have already played your card.';
    case 'notOnTeam':
      return 'Only the team plays quest cards, and you are not on it.';
    case 'mustSucceed':
      return 'Good players can only play Success.';
    case 'mustFail':
      return 'The Lancelot who is now evil must play Fail.';
    case 'notYourself':
      return 'Choose somebody other than yourself.';
    case 'targetNotOnTeam':
      return phrase`Choose a member of the team: ${who(why.target)} is not on it.`;
    case 'heldTheLady':
      return phrase`The Lady cannot examine ${who(why.target)}, who has already held her.`;
  }
}

function task(choices: Choices, view: View): Phrase {
  switch (choices.type) {
    case 'propose':
      return `You lead. Choose ${choices.size} players for quest ${view.quest}.`;
    case 'giveExcalibur':
      return 'Hand Excalibur to another member of your team.';
    case 'vote':
      return phrase`Send ${who(lastProposal(view).team)} on quest ${view.quest}?${isLastChance(view) ? ' If not, evil wins.' : ''}`;
    case 'quest':
      return 'You are on the quest. Play a card in secret.';
    case 'useExcalibur':
      return 'Turn one companion’s card with Excalibur, or leave it sheathed.';
    case 'lady':
      return 'You hold the Lady of the Lake. Choose whose side to learn.';
    case 'assassinate':
      return 'You are the assassin. Name Merlin, and evil wins.';
  }
}

const MOST_NAMES_AWAITED = 3;

function prompt({ choices, view, waiting }: Picture<Avalon>): Phrase {
  if (choices) return task(choices, view);
  const seats = waiting.map(({ seat }) => seat);
  return phrase`Waiting for ${seats.length > MOST_NAMES_AWAITED ? `${seats.length} players` : who(seats)} ${TASKS[view.phase]}.`;
}

function result({ winners }: Result, view: View): Phrase {
  return phrase`${view.ending ? ENDINGS[view.ending] : ''} The winners are ${who(winners)}.`;
}

function action(advice: Action): Phrase {
  switch (advice.type) {
    case 'propose':
      return phrase`Propose ${who(advice.team)}`;
    case 'giveExcalibur':
      return phrase`Hand Excalibur to ${who(advice.target)}`;
    case 'vote':
      return advice.approve ? 'Approve the team' : 'Reject the team';
    case 'quest':
      return advice.success ? 'Play Success' : 'Play Fail';
    case 'useExcalibur':
      return advice.target === null ? 'Leave Excalibur sheathed' : phrase`Turn the card of ${who(advice.target)}`;
    case 'lady':
      return phrase`Examine ${who(advice.target)}`;
    case 'assassinate':
      return phrase`Name ${who(advice.target)} as Merlin`;
  }
}

function shownLine(role: Role, shown: readonly Seat[], view: View): Phrase {
  if (shown.length === 0) return 'You were shown nobody.';
  if (role === 'merlin')
    return phrase`Evil: ${who(shown)}.${view.rolesInPlay.includes('mordred') ? ' Mordred is hidden from you.' : ''}`;
  if (role !== 'percival')
    return phrase`Evil with you: ${who(shown)}.${view.rolesInPlay.includes('oberon') ? ' Oberon is hidden from you.' : ''}`;
  if (shown.length > 1) return phrase`Merlin and Morgana, in either order: ${who(shown)}.`;
  return phrase`${view.rolesInPlay.includes('merlin') ? 'Merlin' : 'Morgana'}: ${who(shown)}.`;
}

/** What a seat alone knows besides its role. */
export function secretsOf(view: View): Phrase[] {
  const { me } = view;
  if (!me) return [];
  const lines = [shownLine(me.role, me.shown, view)];
  if (me.lancelot !== null)
    lines.push(
      phrase`${view.rules.lancelots === 'paired' ? 'The other Lancelot' : 'Dealt as Evil Lancelot'}: ${who(me.lancelot)}.`,
    );
  if (view.rules.lancelots === 'open' && isLancelot(me.role)) lines.push('While you are evil, you must play Fail.');
  if (view.assassin === me.seat) lines.push('If three quests succeed, you get one guess at Merlin.');
  for (const { quest, holder, target, side } of view.examinations) {
    if (holder === me.seat)
      lines.push(phrase`After quest ${quest}, the Lady showed that ${who(target)} was ${side ?? ''}.`);
  }
  view.quests.forEach(({ team, cards, bearer, turned }, index) => {
    if (bearer !== me.seat || turned === null) return;
    lines.push(
      phrase`On quest ${index + 1}, Excalibur showed that ${who(turned)} had played ${cards[team.indexOf(turned)] ? 'Success' : 'Fail'}.`,
    );
  });
  return lines;
}

/** A screen reader speaks aloud, so the viewer's own secrets stay on the role card. */
function board(view: View): Phrase[] {
  const { seats, quest } = view;
  const score = scoreOf(view.quests);
  const lines: Phrase[] = [
    `Good has won ${counted(score.good, 'quest')} and evil ${score.evil}.`,
    ...view.quests.map(
      ({ team, fails, succeeded }, index) =>
        phrase`Quest ${index + 1} ${succeeded ? 'succeeded' : 'failed'} with ${failCount(fails)}. The team was ${who(team)}.`,
    ),
  ];
  if (view.quests.length < quest) {
    lines.push(
      `Quest ${quest} takes ${teamSize(seats, quest)} players, and is lost to ${failCount(failsNeeded(seats, quest))}.`,
      phrase`The leader is ${who(view.leader)}. Teams rejected in a row: ${view.rejections}.`,
    );
  }
  if (view.lady !== null) lines.push(phrase`The Lady of the Lake is with ${who(view.lady)}.`);
  lines.push(
    view.roles ? rolesLine(view.roles) : phrase`In play: ${listOf(view.rolesInPlay.map((role) => ROLE_NAMES[role]))}.`,
  );
  return lines;
}

export const words: Words<Avalon> = { event, refusal, prompt, result, action, board };

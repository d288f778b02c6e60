import { type LogLine, listOf, type Phrase, type Picture, type Result, type Seat, type Words, who } from 'turnhall/sdk';
import { failsNeeded, scoreOf, teamSize } from './rules/quests.ts';
import { allSeats, isLancelot, type Role } from './rules/roles.ts';
import { isLastChance, lastProposal } from './rules/state.ts';
import type { Action, Avalon, Choices, Event, Refusal, View } from './rules/types.ts';
import { msg } from './text.ts';

const roleNames = (roles: readonly Role[]): Phrase => listOf(roles.map((role) => msg(`role.${role}.name`)));

function votesLine(votes: readonly boolean[], approved: boolean): Phrase {
  const against = allSeats(votes.length).filter((seat) => !votes[seat]);
  const inFavour = allSeats(votes.length).filter((seat) => votes[seat]);
  const [more, fewer] = approved ? [inFavour, against] : [against, inFavour];
  if (fewer.length === 0) return msg('log.unanimous', { approved });
  return msg('log.votes', { approved, more: more.length, fewer: fewer.length, minority: who(fewer) });
}

function eventText(event: Event): Phrase | null {
  switch (event.type) {
    case 'questBegan':
      return msg('log.questBegan', { quest: event.quest, size: event.size, needed: event.failsNeeded });
    case 'loyaltyTurned':
      return msg('log.loyalty', { switched: event.switched });
    case 'proposed':
      return msg('log.proposed', { leader: who(event.leader), team: who(event.team) });
    case 'excaliburGiven':
      return msg('log.excaliburGiven', { leader: who(event.leader), bearer: who(event.bearer) });
    case 'voted':
    case 'cardPlayed':
      return null;
    case 'votesShown':
      return votesLine(event.votes, event.approved);
    case 'wentUnvoted':
      return msg('log.unvoted');
    case 'excaliburUsed':
      return event.target === null
        ? msg('log.sheathed', { bearer: who(event.bearer) })
        : msg('log.turned', { bearer: who(event.bearer), target: who(event.target) });
    case 'questEnded':
      return msg('log.questEnded', { quest: event.quest, succeeded: event.succeeded, fails: event.fails });
    case 'examined':
      return msg('log.examined', { holder: who(event.holder), target: who(event.target) });
    case 'assassinRose':
      return msg('log.assassin', { assassin: who(event.assassin) });
    case 'named':
      return msg('log.named', { assassin: who(event.assassin), target: who(event.target), hit: event.hit });
    case 'ended':
      return [msg(`ending.${event.ending}.sentence`), ' ', rolesLine(event.roles)];
  }
}

function rolesLine(roles: readonly Role[]): Phrase {
  const holders = roles.map((role, seat) =>
    msg('log.roleHolder', { player: who(seat), role: msg(`role.${role}.name`) }),
  );
  return msg('log.roles', { holders: listOf(holders) });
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
      return msg('refusal.tooManyRoles', {
        seats: why.seats,
        room: why.room,
        side: why.side,
        count: why.roles.length,
        roles: roleNames(why.roles),
      });
    case 'presetRoleCount':
      return msg('refusal.presetRoleCount', { seats: why.seats });
    case 'presetEvilCount':
      return msg('refusal.presetEvilCount', { evil: why.evil });
    case 'presetRoleTwice':
      return msg('refusal.presetRoleTwice', { role: msg(`role.${why.role}.name`) });
    case 'noSuchSeat':
      return msg('refusal.noSuchSeat', { last: why.seats - 1 });
    case 'wrongPhase':
      return msg('refusal.wrongPhase', { phase: why.phase });
    case 'notYourDecision':
      return msg('refusal.notYourDecision', { player: who(why.actor) });
    case 'wrongTeamSize':
      return msg('refusal.wrongTeamSize', { size: why.size, named: why.named });
    case 'targetNotOnTeam':
    case 'heldTheLady':
      return msg(`refusal.${why.code}`, { player: who(why.target) });
    default:
      return msg(`refusal.${why.code}`);
  }
}

function task(choices: Choices, view: View): Phrase {
  const { quest } = view;
  if (choices.type === 'propose') return msg('task.propose', { size: choices.size, quest });
  if (choices.type !== 'vote') return msg(`task.${choices.type}`);
  return msg('task.vote', { team: who(lastProposal(view).team), quest, lastChance: isLastChance(view) });
}

const MOST_NAMES_AWAITED = 3;

function prompt({ choices, view, waiting }: Picture<Avalon>): Phrase {
  if (choices) return task(choices, view);
  const seats = waiting.map(({ seat }) => seat);
  return seats.length > MOST_NAMES_AWAITED
    ? msg('prompt.waitingForMany', { count: seats.length, phase: view.phase })
    : msg('prompt.waiting', { players: who(seats), phase: view.phase });
}

function result({ winners }: Result, view: View): Phrase {
  const line = msg('result.winners', { winners: who(winners) });
  return view.ending ? [msg(`ending.${view.ending}.sentence`), ' ', line] : line;
}

function action(advice: Action): Phrase {
  switch (advice.type) {
    case 'propose':
      return msg('action.propose', { team: who(advice.team) });
    case 'vote':
      return msg(advice.approve ? 'action.approve' : 'action.reject');
    case 'quest':
      return msg(advice.success ? 'action.success' : 'action.fail');
    default:
      return advice.target === null
        ? msg('action.sheathe')
        : msg(`action.${advice.type}`, { player: who(advice.target) });
  }
}

function shownLine(role: Role, shown: readonly Seat[], view: View): Phrase {
  if (shown.length === 0) return msg('secret.nobody');
  const players = who(shown);
  if (role === 'merlin') return msg('secret.evil', { players, mordred: view.rolesInPlay.includes('mordred') });
  if (role !== 'percival') return msg('secret.allies', { players, oberon: view.rolesInPlay.includes('oberon') });
  if (shown.length > 1) return msg('secret.merlinAndMorgana', { players });
  return msg(view.rolesInPlay.includes('merlin') ? 'secret.merlin' : 'secret.morgana', { players });
}

/** What a seat alone knows besides its role. */
export function secretsOf(view: View): Phrase[] {
  const { me } = view;
  if (!me) return [];
  const lines = [shownLine(me.role, me.shown, view)];
  if (me.lancelot !== null)
    lines.push(msg('secret.lancelot', { variant: view.rules.lancelots, player: who(me.lancelot) }));
  if (view.rules.lancelots === 'open' && isLancelot(me.role)) lines.push(msg('secret.mustFail'));
  if (view.assassin === me.seat) lines.push(msg('secret.assassin'));
  for (const { quest, holder, target, side } of view.examinations) {
    if (holder === me.seat) lines.push(msg('secret.lady', { quest, player: who(target), good: side === 'good' }));
  }
  view.quests.forEach(({ team, cards, bearer, turned }, index) => {
    if (bearer !== me.seat || turned === null) return;
    const success = cards[team.indexOf(turned)] === true;
    lines.push(msg('secret.excalibur', { quest: index + 1, player: who(turned), success }));
  });
  return lines;
}

/** A screen reader speaks aloud, so the viewer's own secrets stay on the role card. */
function board(view: View): Phrase[] {
  const { seats, quest } = view;
  const lines: Phrase[] = [
    msg('board.score', scoreOf(view.quests)),
    ...view.quests.map(({ team, fails, succeeded }, index) =>
      msg('board.pastQuest', { quest: index + 1, succeeded, fails, team: who(team) }),
    ),
  ];
  if (view.quests.length < quest) {
    lines.push(
      msg('board.quest', { quest, size: teamSize(seats, quest), needed: failsNeeded(seats, quest) }),
      msg('board.leader', { leader: who(view.leader), rejections: view.rejections }),
    );
  }
  if (view.lady !== null) lines.push(msg('board.lady', { player: who(view.lady) }));
  lines.push(view.roles ? rolesLine(view.roles) : msg('board.inPlay', { roles: roleNames(view.rolesInPlay) }));
  return lines;
}

const IMPORTANCE: Partial<Record<Event['type'], number>> = {
  named: 4,
  questEnded: 3,
  votesShown: 2,
  wentUnvoted: 2,
  excaliburUsed: 1.5,
  examined: 1,
  proposed: 1,
};

function importance(told: Event): number {
  return told.type === 'loyaltyTurned' && told.switched ? 3.5 : (IMPORTANCE[told.type] ?? 0);
}

export const words: Words<Avalon> = { event, importance, refusal, prompt, result, action, board };

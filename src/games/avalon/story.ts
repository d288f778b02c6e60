import { type Phrase, type Seat, who } from 'turnhall/sdk';
import { switchedAt } from './rules/quests.ts';
import { type Role, seatsShownTo, sideOfRole } from './rules/roles.ts';
import type { View } from './rules/types.ts';
import { msg } from './text.ts';

/** A view of a finished game, in which every role and card is face up. */
export type OpenView = View & { roles: Role[] };

/** What a seat was shown in the night, and by the Lady. */
export function knewOf({ roles, rules, examinations }: OpenView, seat: Seat): Phrase[] {
  const shown = seatsShownTo(seat, roles, rules.lancelots);
  const night =
    shown.length === 0 ? msg('story.knewNobody') : msg('story.knew', { role: roles[seat], players: who(shown) });
  const examined = examinations.filter(({ holder }) => holder === seat);
  return [night, ...examined.map(({ target, side }) => msg('story.lady', { player: who(target), side: side ?? '' }))];
}

/** How a seat voted on teams that had evil on them, and what it did with Excalibur and the dagger. */
export function didOf(view: OpenView, seat: Seat): Phrase[] {
  const tainted = view.proposals.filter(
    ({ team, votes, quest }) =>
      votes && team.some((member) => sideOfRole(view.roles[member], switchedAt(view, quest)) === 'evil'),
  );
  const lines: Phrase[] = [];
  if (tainted.length > 0)
    lines.push(
      msg('story.votes', { backed: tainted.filter(({ votes }) => votes?.[seat]).length, teams: tainted.length }),
    );
  view.quests.forEach(({ team, cards, bearer, turned }, index) => {
    if (bearer !== seat || turned === null) return;
    const success = cards[team.indexOf(turned)] === true;
    lines.push(msg('story.turned', { quest: index + 1, player: who(turned), success }));
  });
  if (view.assassin === seat && view.target !== null)
    lines.push(msg('story.named', { player: who(view.target), hit: view.roles[view.target] === 'merlin' }));
  return lines;
}

/** The card that a seat played on each quest that it went on. */
export function cardsPlayedBy({ quests }: OpenView, seat: Seat): { quest: number; success: boolean }[] {
  return quests.flatMap(({ team, cards }, index) =>
    team.includes(seat) ? { quest: index + 1, success: cards[team.indexOf(seat)] === true } : [],
  );
}

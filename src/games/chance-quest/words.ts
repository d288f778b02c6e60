import { counted, type LogLine, listOf, type Phrase, phrase, plainText, type Words, who } from 'turnhall/sdk';
import { isFortified, isHostile, landOf, MOVES_PER_TURN, opponentOf } from './rules/board.ts';
import { BASES, MAP, nameOf, TERRITORIES } from './rules/map.ts';
import { forecast } from './rules/odds.ts';
import type { Board, Moved, Owner, Quest, Recruited, Refusal } from './rules/types.ts';

export const SIDE_NAMES: Record<Owner, string> = { 0: 'Blue', 1: 'Red', neutral: 'Neutral' };

/** No attack is certain or hopeless, so rounding never says that it is. */
export function percent(chance: number): string {
  if (chance > 0.999) return 'over 99.9%';
  if (chance < 0.001) return 'under 0.1%';
  return `${(chance * 100).toFixed(1)}%`;
}

/** "Fort Boreal, fort: 2 red units". */
export function describeTerritory(board: Board, id: number): string {
  const { name, kind } = MAP[id];
  const owner = board.owners[id];
  const holding = owner === null ? 'empty' : counted(board.units[id], `${SIDE_NAMES[owner].toLowerCase()} unit`);
  return `${name}${kind === 'base' ? ', base' : ''}: ${holding}`;
}

function movedLine({ seat, from, to, units, found, battle }: Moved): LogLine {
  const place = String(to);
  if (battle) {
    const outcome =
      battle.attackersLeft > 0
        ? `takes it with ${battle.attackersLeft} left`
        : `is beaten, leaving ${counted(battle.defendersLeft, 'defender')}`;
    return {
      text: phrase`${who(seat)} attacks ${nameOf(to)}, ${units} against ${found.units}, and ${outcome}.`,
      place,
    };
  }
  if (found.owner === null)
    return { text: phrase`${who(seat)} takes ${nameOf(to)} with ${counted(units, 'unit')}.`, place };
  return {
    text: phrase`${who(seat)} marches ${counted(units, 'unit')} from ${nameOf(from)} to ${nameOf(to)}.`,
    weight: 'minor',
    place,
  };
}

function recruitedLine({ seat, territories, forts, atBase }: Recruited): LogLine {
  const terms = ['1', `${atBase - 1 - forts.length} for ${counted(territories, 'territory', 'territories')}`];
  if (forts.length > 0) terms.push(`${forts.length} for ${counted(forts.length, 'fort')}`);
  const gains = [
    `${atBase} at ${nameOf(BASES[seat])} (${terms.join(' + ')})`,
    ...forts.map((fort) => `1 at ${nameOf(fort)}`),
  ];
  return { text: phrase`${who(seat)} recruits ${listOf(gains)}.`, place: String(BASES[seat]) };
}

function refusal(refused: Refusal): Phrase {
  switch (refused.code) {
    case 'notYourTurn':
      return `It is ${SIDE_NAMES[refused.toMove]}’s turn.`;
    case 'noMovesLeft':
      return `You have made all ${MOVES_PER_TURN} moves of this turn. End it to recruit.`;
    case 'unknownTerritory':
      return `There is no territory ${refused.territory}: they run from 1 to ${TERRITORIES.length}.`;
    case 'notYours':
      return `You do not hold ${nameOf(refused.territory)}.`;
    case 'loneUnit':
      return `${nameOf(refused.territory)} has a single unit, and one must always stay behind.`;
    case 'notNeighbours':
      return `${nameOf(refused.from)} does not border ${nameOf(refused.to)}.`;
    case 'wrongUnits':
      return `A move takes all the units but one, which from ${nameOf(refused.from)} is ${refused.movers}.`;
    case 'pastLastRound':
      return `The preset starts in round ${refused.round}, but the last round is ${refused.maxRounds}.`;
  }
}

export const words: Words<Quest> = {
  refusal,

  event(event) {
    if (event.type === 'moved') return movedLine(event);
    if (event.type === 'recruited') return recruitedLine(event);
    return { text: phrase`Round ${event.round}: ${who(event.seat)}`, weight: 'heading' };
  },

  prompt({ view, choices }) {
    if (!choices) return phrase`${who(view.toMove)} is on the march`;
    if (choices.moves.length === 0) return 'No moves left: end your turn to recruit';
    return 'Move a stack, or end your turn to recruit';
  },

  result({ winners, reason }, view) {
    const winner = winners[0] === 1 ? 1 : 0;
    const loser = opponentOf(winner);
    if (reason === 'baseCaptured')
      return phrase`${who(winner)} wins by capturing ${nameOf(BASES[loser])} in round ${view.round}.`;
    const land = counted(landOf(view, winner).length, 'territory', 'territories');
    if (winners.length === 0) return `A draw: each side holds ${land} after the last round.`;
    return phrase`${who(winner)} wins after the last round, with ${land} to ${landOf(view, loser).length}.`;
  },

  action(action, view) {
    if (action.type === 'endTurn') return 'End the turn and recruit';
    const { from, to } = action;
    if (!isHostile(view, view.toMove, to)) return `March from ${nameOf(from)} to ${nameOf(to)}`;
    const { chance } = forecast(view.units[from] - 1, view.units[to], isFortified(view.options, to));
    return `Attack ${nameOf(to)} from ${nameOf(from)} (${percent(chance)} to win)`;
  },

  board(view) {
    return [
      `Round ${view.round} of ${view.options.maxRounds}. Blue holds ${counted(landOf(view, 0).length, 'territory', 'territories')} and Red ${landOf(view, 1).length}.`,
      ...TERRITORIES.map(
        (id) => `${describeTerritory(view, id)}. Borders ${plainText(listOf(MAP[id].neighbours.map(nameOf)))}.`,
      ),
    ];
  },
};

import { type LogLine, listOf, type Phrase, type Words, who } from 'turnhall/sdk';
import { isFortified, isHostile, landOf, opponentOf } from './rules/board.ts';
import { BASES, MAP, nameOf, TERRITORIES } from './rules/map.ts';
import { MOVES_PER_TURN } from './rules/numbers.ts';
import { forecast } from './rules/odds.ts';
import type { Board, Moved, Owner, Quest, Recruited, Refusal } from './rules/types.ts';
import { msg } from './text.ts';

/** What a message selects on to name a side. */
export const COLOURS: Record<Owner, string> = { 0: 'blue', 1: 'red', neutral: 'neutral' };

/** No attack is certain or hopeless, so rounding never says that it is. */
export function percent(chance: number, short = false): Phrase {
  if (chance > 0.999) return msg('chance.over', { chance: 0.999, short });
  return chance < 0.001 ? msg('chance.under', { chance: 0.001, short }) : msg('chance.exact', { chance });
}

/** "Emberhold, base: 2 red units". */
export function describeTerritory(board: Board, id: number): Phrase {
  const { name, kind } = MAP[id];
  const owner = board.owners[id];
  return msg('board.holding', {
    name,
    kind,
    owner: owner === null ? 'nobody' : COLOURS[owner],
    units: board.units[id],
  });
}

function movedLine({ seat, from, to, units, found, battle }: Moved): LogLine {
  const place = String(to);
  const facts = { player: who(seat), to: nameOf(to), units };
  if (battle) {
    const won = battle.attackersLeft > 0;
    const left = won ? battle.attackersLeft : battle.defendersLeft;
    return { text: msg('log.attacked', { ...facts, defenders: found.units, won, left }), place };
  }
  if (found.owner === null) return { text: msg('log.took', facts), place };
  return { text: msg('log.marched', { ...facts, from: nameOf(from) }), weight: 'minor', place };
}

function recruitedLine({ seat, territories, forts, atBase }: Recruited): LogLine {
  const sum = { units: atBase, forLand: atBase - 1 - forts.length, land: territories, forts: forts.length };
  const gains = [
    msg('log.baseGain', { ...sum, base: nameOf(BASES[seat]) }),
    ...forts.map((fort) => msg('log.fortGain', { fort: nameOf(fort) })),
  ];
  return { text: msg('log.recruited', { player: who(seat), gains: listOf(gains) }), place: String(BASES[seat]) };
}

function refusal(refused: Refusal): Phrase {
  switch (refused.code) {
    case 'notYourTurn':
      return msg('refusal.notYourTurn', { side: COLOURS[refused.toMove] });
    case 'noMovesLeft':
      return msg('refusal.noMovesLeft', { moves: MOVES_PER_TURN });
    case 'unknownTerritory':
      return msg('refusal.unknownTerritory', { id: refused.territory, last: TERRITORIES.length });
    case 'notYours':
    case 'loneUnit':
      return msg(`refusal.${refused.code}`, { territory: nameOf(refused.territory) });
    case 'notNeighbours':
      return msg('refusal.notNeighbours', { from: nameOf(refused.from), to: nameOf(refused.to) });
    case 'wrongUnits':
      return msg('refusal.wrongUnits', { from: nameOf(refused.from), units: refused.movers });
    case 'pastLastRound':
      return msg('refusal.pastLastRound', { round: refused.round, last: refused.maxRounds });
  }
}

export const words: Words<Quest> = {
  refusal,

  event(event) {
    if (event.type === 'moved') return movedLine(event);
    if (event.type === 'recruited') return recruitedLine(event);
    return { text: msg('log.round', { round: event.round, player: who(event.seat) }), weight: 'heading' };
  },

  importance(event) {
    if (event.type !== 'moved') return event.type === 'recruited' ? 0.5 : 0;
    const prize = { plain: 0, fort: 1.5, base: 3 }[MAP[event.to].kind];
    if (event.battle) return 2 + prize;
    return event.found.owner === null ? 1 + prize : 0.25;
  },

  prompt({ view, choices }) {
    if (!choices) return msg('prompt.marching', { player: who(view.toMove) });
    if (choices.moves.length === 0) return msg('prompt.noMoves');
    return msg('prompt.move');
  },

  result({ winners, reason }, view) {
    const winner = winners[0] === 1 ? 1 : 0;
    const loser = opponentOf(winner);
    if (reason === 'baseCaptured')
      return msg('result.captured', { player: who(winner), base: nameOf(BASES[loser]), round: view.round });
    const land = landOf(view, winner).length;
    if (winners.length === 0) return msg('result.draw', { land });
    return msg('result.moreLand', { player: who(winner), land, rival: landOf(view, loser).length });
  },

  action(action, view) {
    if (action.type === 'endTurn') return msg('action.endTurn');
    const { from, to } = action;
    if (!isHostile(view, view.toMove, to)) return msg('action.march', { from: nameOf(from), to: nameOf(to) });
    const { chance } = forecast(view.units[from] - 1, view.units[to], isFortified(view.options, to));
    return msg('action.attack', { from: nameOf(from), to: nameOf(to), chance: percent(chance) });
  },

  board(view) {
    const [blue, red] = [landOf(view, 0).length, landOf(view, 1).length];
    return [
      msg('board.round', { round: view.round, last: view.options.maxRounds, blue, red }),
      ...TERRITORIES.map((id) =>
        msg('board.territory', {
          holding: describeTerritory(view, id),
          neighbours: listOf(MAP[id].neighbours.map(nameOf)),
        }),
      ),
    ];
  },
};

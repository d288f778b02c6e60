// Each seat's chance of winning, for the analysis of a match.
import type { Faction } from '../data/index.ts';
import type { State } from '../types/index.ts';
import { sizeOf } from './board.ts';
import { standings, victoryAtTheEnd } from './phases/mentat.ts';

const WORTH = { stronghold: 0.75, force: 0.05, spice: 0.025, card: 0.08 };
/** How likely a turn is to end without a stronghold victory. */
const QUIET_TURN = 0.8;

/** Fitted to matches between bots: leads often shrink, and a faction that is behind may yet win as somebody's ally. */
const CONFIDENCE = 0.65;

function hedged(chance: number): number {
  const [yes, no] = [chance ** CONFIDENCE, Math.max(0, 1 - chance) ** CONFIDENCE];
  return yes / (yes + no);
}

function meansOf(game: State, faction: Faction): number {
  const { tanks, spice, hand } = game.players[faction];
  return WORTH.spice * Math.min(spice, 30) + WORTH.card * hand.length - WORTH.force * sizeOf(tanks);
}

/** Shares the chance of a stronghold victory by position and means, and gives the rest to whoever would win at the end. */
export function estimate(game: State): number[] {
  const { victory } = game;
  if (victory) return game.factions.map((faction) => Number(victory.winners.includes(faction)));
  if (game.phase === 'setup') return game.factions.map(() => hedged(1 / game.seats));
  const weighed = standings(game).map(({ side, held, needed }) => {
    const means = side.reduce((sum, faction) => sum + meansOf(game, faction), 0);
    return { side, weight: side.length ** 2 * Math.exp(WORTH.stronghold * (held - needed) + means) };
  });
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  const lasts = QUIET_TURN ** (game.options.turns - game.turn + 1);
  const heirs = victoryAtTheEnd(game).winners;
  return game.factions.map((faction) => {
    const weight = weighed.find(({ side }) => side.includes(faction))?.weight ?? 0;
    return hedged(((1 - lasts) * weight) / total + (heirs.includes(faction) ? lasts : 0));
  });
}

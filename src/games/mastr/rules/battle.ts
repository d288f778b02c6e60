import type { Effects, Result, Seat } from 'turnhall/sdk';
import { beats, type Card, without } from './cards.ts';
import { beginBattle } from './deal.ts';
import { BATTLE_BONUS, isOver, PARTY_SIZE, rivalOf, SEATS } from './numbers.ts';
import type { Battle, Commit, Duel, DuelRefusal, Mastr } from './types.ts';

export function checkCommit(duel: Duel, seat: Seat, { party }: Commit): DuelRefusal | undefined {
  if (duel.parties[seat]) return { code: 'alreadyCommitted' };
  if (party.length !== PARTY_SIZE) return { code: 'partySize', size: party.length };
  for (const [index, card] of party.entries()) {
    if (party.indexOf(card) < index) return { code: 'repeatedCard', card };
    if (!duel.hands[seat].includes(card)) return { code: 'notInHand', card };
  }
  return undefined;
}

/** The second commit sets off the whole battle. */
export function commit(duel: Duel, seat: Seat, { party }: Commit, effects: Effects<Mastr>): void {
  const { log } = effects;
  duel.parties[seat] = [...party];
  log?.announce({ type: 'committed', seat });
  const [first, second] = duel.parties;
  if (!first || !second) return;

  const battle = fight(first, second);
  const played = battle.skirmishes.flatMap(({ cards }) => cards);
  duel.battles.push(battle);
  duel.scores = duel.scores.map((score, side) => score + battle.points[side]);
  duel.discards.push(...played);
  duel.hands = duel.hands.map((hand) => without(hand, played));
  duel.parties = [null, null];

  const { skirmishes, winner, points } = battle;
  for (const [index, skirmish] of skirmishes.entries()) log?.announce({ type: 'skirmish', index, ...skirmish });
  log?.announce({ type: 'battleWon', winner, points, scores: duel.scores });
  if (!isOver(duel.scores)) beginBattle(duel, rivalOf(winner), effects);
}

/** Seat 0's party against seat 1's: a point for each skirmish, and a bonus for winning most of them. */
function fight(first: readonly Card[], second: readonly Card[]): Battle {
  const skirmishes = first.map((card, index) => ({
    cards: [card, second[index]],
    winner: beats(card, second[index]) ? 0 : 1,
  }));
  const points = SEATS.map((seat) => skirmishes.filter(({ winner }) => winner === seat).length);
  const winner = points[0] > points[1] ? 0 : 1;
  points[winner] += BATTLE_BONUS;
  return { skirmishes, winner, points };
}

export function result({ scores }: Duel): Result | null {
  if (!isOver(scores)) return null;
  if (scores[0] === scores[1]) return { winners: [], reason: 'equalScores' };
  return { winners: [scores[0] > scores[1] ? 0 : 1], reason: 'higherScore' };
}

/** Points won in battle, which leaves out a preset's starting scores. */
export function pointsEarned({ battles }: Duel): number[] {
  return SEATS.map((seat) => battles.reduce((sum, { points }) => sum + points[seat], 0));
}

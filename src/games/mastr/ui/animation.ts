import type { GameAnimation, Playing } from 'turnhall/kit';
import { without } from '../rules/cards.ts';
import { PARTY_SIZE } from '../rules/numbers.ts';
import type { Battle, DuelView, Mastr } from '../rules/types.ts';

/** A whole battle, and the deal after it. */
const LAG_MS = 8500;

/** A battle on the board, and how much of it has been revealed. */
export interface ShownBattle {
  battle: Battle;
  number: number;
  revealed: number;
  decided: boolean;
}

export function finishedBattle(battles: readonly Battle[]): ShownBattle | null {
  const battle = battles.at(-1);
  return battle ? { battle, number: battles.length, revealed: PARTY_SIZE, decided: true } : null;
}

const battlesOver = ({ before, told }: Playing<Mastr>): number =>
  before.battles.length + told.filter(({ type }) => type === 'battleWon').length;

/** The battle that an event belongs to. It begins with the second commit. */
export function revealOf(playing: Playing<Mastr>): ShownBattle | null {
  const { event, upcoming, after } = playing;
  const decided = event.type === 'battleWon';
  if (!decided && event.type !== 'skirmish' && upcoming[0]?.type !== 'skirmish') return null;
  const number = battlesOver(playing) + 1;
  const turned = event.type === 'skirmish' ? event.index + 1 : 0;
  return { battle: after.battles[number - 1], number, revealed: decided ? PARTY_SIZE : turned, decided };
}

/** Scores keep pace with the skirmishes, and the cards on the lanes are out of the hands. */
function viewDuring(playing: Playing<Mastr>): DuelView {
  const { before, after, told, event } = playing;
  let { scores, hands } = before;
  for (const shown of [...told, event]) {
    if (shown.type === 'skirmish') scores = scores.with(shown.winner, scores[shown.winner] + 1);
    if (shown.type === 'battleWon') scores = shown.scores;
    if (shown.type === 'skirmish') hands = hands.map((hand) => hand && without(hand, shown.cards));
    if (shown.type === 'drew')
      hands = hands.map((hand, seat) => (hand && seat === shown.seat ? [...hand, ...(shown.cards ?? [])] : hand));
  }
  const fighting = revealOf(playing)?.battle.skirmishes.flatMap(({ cards }) => cards) ?? [];
  return {
    ...before,
    scores,
    hands: hands.map((hand) => hand && without(hand, fighting)),
    battles: after.battles.slice(0, battlesOver(playing)),
  };
}

export const animation = {
  event(event, { seat }) {
    switch (event.type) {
      case 'committed':
        return { ms: 450, sound: 'seal', background: true };
      case 'skirmish':
        return { ms: 1700, sound: 'card' };
      case 'battleWon':
        return { ms: 1600, sound: event.winner === seat ? 'good' : 'coin' };
      case 'drew':
        return { ms: 500, background: true };
      default:
        return null;
    }
  },
  view: viewDuring,
  lagMs: () => LAG_MS,
} satisfies GameAnimation<Mastr>;

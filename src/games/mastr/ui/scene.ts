import { type Card, without } from '../rules/cards.ts';
import { cardsOf } from '../rules/knowledge.ts';
import { BATTLE_BONUS, PARTY_SIZE } from '../rules/numbers.ts';
import type { Battle, DuelEvent, DuelView } from '../rules/types.ts';

const DURATIONS: Partial<Record<DuelEvent['type'], number>> = { committed: 450, skirmish: 1700, battleWon: 1600 };

export function durationOf(event: DuelEvent): number {
  return DURATIONS[event.type] ?? 0;
}

/** A battle on the board, and how much of it has been revealed. */
export interface ShownBattle {
  battle: Battle;
  number: number;
  revealed: number;
  decided: boolean;
}

/** The view, wound back to the event that is being shown. */
export interface Scene extends Pick<DuelView, 'scores' | 'discards' | 'deckSize' | 'hands' | 'battles'> {
  /** The battle that is being revealed now. */
  reveal: ShownBattle | null;
}

export function finishedBattle(battles: readonly Battle[]): ShownBattle | null {
  const battle = battles.at(-1);
  return battle ? { battle, number: battles.length, revealed: PARTY_SIZE, decided: true } : null;
}

export function sceneOf(view: DuelView, current: DuelEvent | null, upcoming: readonly DuelEvent[]): Scene {
  const untold = [current, ...upcoming].filter((event) => event?.type === 'battleWon').length;
  if (!current || untold === 0) return { ...view, reveal: null };

  const scores = [...view.scores];
  const undrawn: Card[] = [];
  let { deckSize, discards } = view;
  const past = view.battles.slice(0, -untold);
  for (const event of upcoming) {
    if (event.type === 'skirmish') scores[event.winner]--;
    if (event.type === 'battleWon') scores[event.winner] -= BATTLE_BONUS;
    if (event.type === 'drew') {
      deckSize += event.count;
      undrawn.push(...(event.cards ?? []));
    }
    if (event.type === 'reshuffled') {
      deckSize -= event.count;
      discards = cardsOf(past);
    }
  }

  const decided = current.type === 'battleWon';
  const turned = current.type === 'skirmish' ? current.index + 1 : 0;
  return {
    scores,
    deckSize,
    discards: without(discards, cardsOf(view.battles.slice(-untold))),
    hands: view.hands.map((hand) => hand && without(hand, undrawn)),
    battles: past,
    reveal: {
      battle: view.battles[past.length],
      number: past.length + 1,
      revealed: decided ? PARTY_SIZE : turned,
      decided,
    },
  };
}

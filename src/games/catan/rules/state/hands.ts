// What a player holds.
import { holds, missingFrom, toCards } from '../components/cards.ts';
import type { DevCard } from '../components/names.ts';
import type { Player, State } from './state.ts';
import type { Obstacle } from './view-schema.ts';

export function checkHolds(player: Player, cards: readonly number[]): Obstacle | undefined {
  if (!holds(player.hand, cards)) return { code: 'missingCards', missing: toCards(missingFrom(player.hand, cards)) };
}

export function giveDevCards(player: Player, devCards: readonly DevCard[], newDevCards: readonly DevCard[]): void {
  player.devCards = devCards;
  player.newDevCards = newDevCards;
  player.victoryCards = [...devCards, ...newDevCards].filter((card) => card === 'victoryPoint').length;
}

/** The development cards that are held or have been played. */
export function cardsOutOfDeck(state: State): DevCard[] {
  return [...state.playedCards, ...state.players.flatMap((player) => [...player.devCards, ...player.newDevCards])];
}

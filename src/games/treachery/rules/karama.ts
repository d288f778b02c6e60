// What the rest of the rules need to know of Karama. Its uses are in `blocks.ts`, `cancel.ts` and `special.ts`.
import { type Advantage, BG, type Card, type Faction, kindOf } from '../data/index.ts';
import type { Board, KaramaUse, State, Verdict } from '../types/index.ts';
import { atLarge, cardHolders, checkCard, playCard } from './hands.ts';
import { remove } from './lists.ts';
import { plays } from './players.ts';
import { type Fx, next } from './steps.ts';

function servesAsKarama(game: State, me: Faction, card: Card): boolean {
  return card === 'karama' || (me === BG && game.options.advanced && kindOf(card) === 'worthless');
}

export function checkKarama(game: State, me: Faction, card: Card): Verdict {
  return servesAsKarama(game, me, card) ? checkCard(game, me, card) : { code: 'notKarama', card };
}

export function karamaCards(game: State, me: Faction): Card[] {
  return game.players[me].hand
    .filter(
      (card, index, hand) =>
        servesAsKarama(game, me, card) && hand.indexOf(card) === index && !checkCard(game, me, card),
    )
    .sort();
}

/** Discards the card. Its use follows as a step, since a worthless card may first be cancelled. */
export function playKarama(game: State, faction: Faction, card: Card, karama: KaramaUse, fx: Fx): void {
  playCard(game, faction, card, karama.use, fx);
  next(game, { kind: 'cancelKarama', faction, card, karama });
}

/** Who could play a Karama, judging by public facts. */
export function karamaSuspects(game: State): Faction[] {
  const holders = cardHolders(game);
  return atLarge(game, 'karama') ? holders : holders.filter((faction) => faction === BG && game.options.advanced);
}

export function mightBlock(game: State, owner: Faction): Faction[] {
  return plays(game, owner) ? karamaSuspects(game).filter((faction) => faction !== owner) : [];
}

export function mightUseSpecial(game: State, faction: Faction): boolean {
  const { hand, specialKaramaUsed } = game.players[faction];
  return game.options.advanced && !specialKaramaUsed && hand.length > 0 && atLarge(game, 'karama');
}

export function isBlocked(board: Board, advantage: Advantage): boolean {
  return board.blocks.includes(advantage);
}

/** Call it when the advantage would apply. True if a block stops it, and is used up by that. */
export function spendBlock(game: State, advantage: Advantage, fx: Fx): boolean {
  const blocked = remove(game.blocks, advantage);
  if (blocked) fx.log?.announce({ type: 'blockUsed', advantage });
  return blocked;
}

import type { Effects, Seat, Setup } from 'turnhall/sdk';
import { CARDS } from './cards.ts';
import { HAND_SIZE, rivalOf } from './numbers.ts';
import type { Duel, Mastr } from './types.ts';

export function setup({ preset }: Setup<Mastr>, effects: Effects<Mastr>): Duel {
  const duel: Duel = {
    deck: preset.deck ? [...preset.deck] : effects.chance.shuffle([...CARDS]),
    hands: [[], []],
    parties: [null, null],
    discards: [],
    scores: [...(preset.scores ?? [0, 0])],
    battles: [],
  };
  beginBattle(duel, 0, effects);
  return duel;
}

/** Fills both hands, one card at a time and by turns. */
export function beginBattle(duel: Duel, first: Seat, effects: Effects<Mastr>): void {
  const { log } = effects;
  const order = [first, rivalOf(first)];
  const count = HAND_SIZE - duel.hands[first].length;
  log?.announce({ type: 'battleBegan', number: duel.battles.length + 1 });

  for (let round = 0; round < count; round++) {
    for (const seat of order) {
      if (duel.deck.length === 0) reshuffleDiscards(duel, effects);
      duel.hands[seat].push(...duel.deck.splice(0, 1));
    }
  }
  for (const seat of order) {
    log?.confide(
      [seat],
      { type: 'drew', seat, count, cards: duel.hands[seat].slice(-count) },
      { type: 'drew', seat, count, cards: null },
    );
  }
}

function reshuffleDiscards(duel: Duel, { chance, log }: Effects<Mastr>): void {
  duel.deck = chance.shuffle(duel.discards);
  duel.discards = [];
  log?.announce({ type: 'reshuffled', count: duel.deck.length });
}

import type { Random, Setup } from 'turnhall/sdk';
import type { Catan, CatanEffects } from '../types.ts';
import { BOXES, without } from './box.ts';
import { emptyState } from './empty-state.ts';
import { geometryFor, hexAt } from './geometry.ts';
import { cardsOutOfDeck } from './hands.ts';
import { makeIsland } from './island.ts';
import { stagePosition } from './staging.ts';
import type { State } from './state.ts';

export function setup({ seats, options, preset }: Setup<Catan>, { chance, log }: CatanEffects): State {
  const geometry = geometryFor(seats);
  const state = emptyState(seats, options, makeIsland(geometry, options, preset, chance));
  if (preset.robber) state.robber = hexAt(geometry, ...preset.robber);
  if (preset.position) stagePosition(state, preset.position, log);
  state.deck = preset.devDeck ?? chance.shuffle(without(BOXES[geometry.size].deck, cardsOutOfDeck(state)));
  return state;
}

export function reshuffle(state: State, chance: Random): void {
  state.deck = chance.shuffle([...state.deck]);
}

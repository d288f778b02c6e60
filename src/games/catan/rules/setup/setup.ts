import type { Random, Setup } from 'turnhall/sdk';
import { BOXES, without } from '../components/box.ts';
import { geometryFor, hexAt } from '../components/geometry.ts';
import { cardsOutOfDeck } from '../state/hands.ts';
import type { State } from '../state/state.ts';
import type { Catan, CatanEffects } from '../state/types.ts';
import { emptyState } from './empty-state.ts';
import { makeIsland } from './island.ts';
import { stagePosition } from './staging.ts';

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

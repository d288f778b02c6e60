import { QuickRandom } from 'turnhall/sdk';
import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import treachery from '../../index.ts';
import { freshGame, randomMove } from '../../soak.fixture.ts';
import type { View } from '../../types/index.ts';
import { viewDuring } from './view-during.ts';

const drawn = ({ storm, spice, stacks, players, phase }: View): unknown => ({
  storm,
  spice,
  phase,
  purse: players[0].spice,
  stacks: stacks.map(({ faction, at, ordinary, elite }) => `${faction} ${at} ${ordinary} ${elite}`).sort(),
});

test('by the last event of a move, the storm, the spice and the forces stand where the move leaves them', () => {
  const match = stage(treachery, freshGame(true, 3));
  const random = new QuickRandom('during');
  let compared = 0;
  while (!match.result) {
    const [before, known] = [structuredClone(match.view(0)), match.events(0).length];
    const { seat, action } = randomMove(match, random);
    const told = match.play(seat, action).events(0).slice(known);
    const event = told.pop();
    if (!event || before.phase === 'setup') continue;
    expect(drawn(viewDuring({ before, told, event })), action.type).toEqual(drawn(match.view(0)));
    compared++;
  }
  expect(compared).toBeGreaterThan(100);
});

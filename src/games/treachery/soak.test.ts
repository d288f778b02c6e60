import { expect, test } from 'vitest';
import { CROWDED, freshGame, neverPlayed, newSoak, soakGame } from './soak.fixture.ts';

test('random games finish with no error and no stall, and between them play every action type and card', () => {
  const soak = newSoak();
  for (let index = 0; index < 30; index++) {
    for (const advanced of [false, true]) soakGame(soak, freshGame(advanced, index));
    for (const table of CROWDED) soakGame(soak, { ...table, seed: `crowded-${index}` });
  }
  expect([...soak.errors, ...soak.stalls]).toEqual([]);
  expect(neverPlayed([soak]).filter((thing) => !thing.startsWith('block'))).toEqual([]);
});

test('bots of every level finish games together, with no error and no stall', () => {
  const soak = newSoak();
  for (let index = 0; index < 2; index++)
    for (const advanced of [false, true])
      soakGame(soak, freshGame(advanced, index), ['hard', 'normal', 'easy', 'random']);
  for (const table of CROWDED) soakGame(soak, { ...table, seed: 'bots' }, ['hard', 'normal', 'hard', 'easy']);
  expect([...soak.errors, ...soak.stalls]).toEqual([]);
  expect(soak.games).toBe(4 + CROWDED.length);
});

import type { Random } from 'turnhall/sdk';
import { checkConformance, type Twins } from 'turnhall/testing';
import { test } from 'vitest';
import catan from './index.ts';
import { knowledge } from './knowledge.fixture.ts';
import { RESOURCES } from './rules/components/names.ts';
import { ORIGINAL_DIRECTIVES } from './rules/state/options.ts';
import { EXAMPLE_BOARD } from './table.fixture.ts';

/** Blue buys a card and robs red. The card bought and the card stolen differ, and white must not see it. */
function twins(random: Random): Twins {
  const [one, other] = random.shuffle([...RESOURCES]);
  const match = (top: string, redHolds: string, orangeHolds: string): Twins['matches'][0] => ({
    seats: 4,
    seed: 'twins',
    preset: {
      ...EXAMPLE_BOARD,
      devDeck: [top, 'knight'],
      position: {
        rolled: true,
        players: [
          { hand: { sheep: 1, wheat: 1, iron: 1 }, devCards: ['knight'] },
          { settlements: [[5, 4]], hand: { [redHolds]: 2 }, devCards: [top] },
          {},
          { hand: { [orangeHolds]: 2 } },
        ],
      },
    },
    actions: [
      { type: 'offerTrade', give: ['sheep'], take: ['wood'] },
      { type: 'cancelTrade' },
      { type: 'buyDevCard' },
      { type: 'activateDevCard', card: { type: 'knight', newRow: 1, newCell: 1 } },
      { type: 'robbPlayer', playerToRobb: 'red' },
      { type: 'endTurn' },
    ].map((action) => ({ seat: 0, action })),
  });
  return { matches: [match('victoryPoint', one, other), match('monopoly', other, one)], viewers: [2, null] };
}

test.each([
  { seats: 2, options: { headToHead: true } },
  { seats: 3, options: { ...ORIGINAL_DIRECTIVES, victoryPoints: 6, numberPlacement: 'random' } },
  { seats: 4, options: { offerLimit: 1 } },
  { seats: 4, options: { playerTrade: false, friendlyRobber: true } },
  { seats: 5, options: { offerLimit: 1, victoryPoints: 6 } },
  { seats: 6, options: { specialBuild: false, playerTrade: false, harbourPlacement: 'fixed' } },
])('$seats seats keep the game contract with $options', (table) => {
  checkConformance(catan, {
    tables: [table],
    matches: 2,
    maxActions: 1500,
    scrutiny: 0.1,
    secrets: {
      ...(table.seats > 2 && { hands: (state, viewer) => viewer !== null && state.players.map(({ hand }) => hand) }),
      devCards: (state) => state.players.map(({ devCards }) => devCards),
      victoryPoints: (state) => state.players.map(({ victoryCards }) => victoryCards),
      deck: (state) => state.deck,
    },
    ...knowledge,
    twins,
  });
});

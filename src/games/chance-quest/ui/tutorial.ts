import type { Tutorial, TutorialStep } from 'turnhall/kit';
import type { Move } from 'turnhall/sdk';
import type { Action, Quest } from '../rules/types.ts';

const END_TURN: Action = { type: 'endTurn' };

/** A step that asks for one move, and rings both of its ends. */
function move(from: number, to: number, text: string): TutorialStep<Quest> {
  return { text, spot: `territory-${from} territory-${to}`, expects: { type: 'move', from, to } };
}

/** Red marches along these territories and ends its turn. */
function redTurn(...way: number[]): Move<Action>[] {
  const moves = way.slice(1).map((to, index): Action => ({ type: 'move', from: way[index], to }));
  return [...moves, END_TURN].map((action) => ({ seat: 1, action }));
}

export const tutorial: Tutorial<Quest> = {
  seat: 0,
  setup: {
    seats: 2,
    seed: 'tutorial',
    preset: {
      territories: {
        6: { owner: 0, units: 7 },
        5: { owner: 0, units: 1 },
        4: { owner: 0, units: 2 },
        1: { owner: 1, units: 4 },
        10: { owner: 'neutral', units: 3 },
        12: { owner: 'neutral', units: 3 },
      },
    },
    dice: [
      [6, 4, 2, 5, 4],
      [5, 3, 1, 2],
      [6, 2, 2, 3],
      [6, 5, 1, 5, 2],
      [6, 3, 2, 4],
    ].flat(),
  },
  steps: [
    {
      text: 'You lead Blue. Capture Red’s base, the star in the east, and you win. Lose your own star and you lose.',
      spot: 'territory-1',
    },
    move(
      6,
      28,
      'Tap your stack on Tidehold to pick it up. The places it can go will glow: tap Willows, just to the north.',
    ),
    move(
      28,
      27,
      'A move takes all the units but one, who stays to hold the land. Units never tire, so march on: tap Saltmarsh.',
    ),
    {
      text: 'Ending your turn brings recruits to your base: one, and one more for every three territories. End your turn now.',
      spot: 'recruits end-turn',
      expects: END_TURN,
      replies: redTurn(1, 2, 3),
    },
    move(
      27,
      29,
      'Circles are forts. Each earns two more units a turn, one there and one at your base. Move from Saltmarsh to Fort Alder.',
    ),
    move(
      29,
      27,
      'Marching through your own land is free, and sweeps up spare units on the way. Tap Saltmarsh to turn back.',
    ),
    move(27, 28, 'Keep going to Willows. You can also tap a distant place of yours, and the stack finds the way.'),
    move(28, 6, 'On to Tidehold, where your recruits are waiting.'),
    move(6, 5, 'They have joined the stack. Now head east, to Barleigh.'),
    move(5, 4, 'Pick up the spare unit at Midford.'),
    move(
      4,
      3,
      'Red holds Crossways. Tap it to see your chance, then attack. Highest die meets highest, and a tie costs the attacker.',
    ),
    move(3, 2, 'A battle goes on until one side is gone, and the survivors move in. Attack Ashgate next.'),
    move(2, 1, 'Only Emberhold is left. Storm the base!'),
    {
      text: 'The base is yours, and so is the game. In a real one, keep enough units at home: Red can charge just as you did.',
    },
  ],
};

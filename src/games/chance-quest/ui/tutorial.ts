import type { Tip, Tutorial, TutorialStep } from 'turnhall/kit';
import type { Move } from 'turnhall/sdk';
import type { Action, Quest } from '../rules/types.ts';
import { msg } from '../text.ts';

const END_TURN: Action = { type: 'endTurn' };

/** A step that asks for one move, and highlights both of its ends. */
function move(from: number, to: number, text: Tip['text']): TutorialStep<Quest> {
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
      text: msg('tutorial.goal'),
      spot: 'territory-1',
    },
    move(6, 28, msg('tutorial.pickUp')),
    move(28, 27, msg('tutorial.marchOn')),
    {
      text: msg('tutorial.endTurn'),
      spot: 'recruits end-turn',
      expects: END_TURN,
      replies: redTurn(1, 2, 3),
    },
    move(27, 29, msg('tutorial.fort')),
    move(29, 27, msg('tutorial.turnBack')),
    move(27, 28, msg('tutorial.distant')),
    move(28, 6, msg('tutorial.home')),
    move(6, 5, msg('tutorial.east')),
    move(5, 4, msg('tutorial.spare')),
    move(4, 3, msg('tutorial.attack')),
    move(3, 2, msg('tutorial.attackAgain')),
    move(2, 1, msg('tutorial.storm')),
    {
      text: msg('tutorial.won'),
    },
  ],
};

import { expect, test } from 'vitest';
import game from '../../games/chance-quest/index.ts';
import { tutorial } from '../../games/chance-quest/ui/tutorial.ts';
import { doneAfter, lessonAt } from './lesson.ts';

const { steps } = tutorial;

test('only the expected action ends a step, in whatever order its fields come', () => {
  expect(doneAfter(game, steps, 1, { to: 28, from: 6, type: 'move' })).toBe(2);
  expect(doneAfter(game, steps, 1, { type: 'move', from: 6, to: 5 })).toBeNull();
  expect(doneAfter(game, steps, 1, { type: 'endTurn' })).toBeNull();
});

test('playing ahead passes over a step that only explains', () => {
  expect(doneAfter(game, steps, 0, { type: 'move', from: 6, to: 28 })).toBe(2);
});

test('the other seat replies once a step is done', () => {
  const ended = steps.findIndex(({ replies }) => replies) + 1;
  expect(lessonAt(game, tutorial, ended - 1).picture.view.round).toBe(1);
  expect(lessonAt(game, tutorial, ended).picture.view).toMatchObject({ round: 2, toMove: 0 });
});

test('the Chance Quest tutorial is won by the learner on its fixed dice alone', () => {
  const { picture, events } = lessonAt(game, tutorial, steps.length);
  const rolls = events.flatMap((event) => (event.type === 'moved' ? (event.battle?.rolls ?? []) : []));
  expect(picture.result?.winners).toEqual([0]);
  expect(rolls.flatMap((roll) => [...roll.attack, ...roll.defence])).toEqual(tutorial.setup.dice);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { at, BLUE, card, city, END, PLENTY, position, road, settlement } from '../../table.fixture.ts';
import { actionSchema } from './action-schema.ts';

test('every form in the directive reference is read, and nothing in it is lost', () => {
  const forms = readFileSync('docs/build/games/catan.md', 'utf8').match(/^\{"type".*/gm) ?? [];
  expect(forms).toHaveLength(24);
  for (const form of forms.map((line) => JSON.parse(line))) expect(actionSchema.parse(form)).toEqual(form);
});

test.each([
  [
    { type: 'setupBuild', item: { type: 'settlement', x: 4, y: 3 } },
    { type: 'setupBuild', item: { name: 'settlement', x: 4, y: 3 } },
  ],
  [{ type: 'build', item: { name: 'city', x: 4, y: 3 } }, city('4,3')],
  [
    { type: 'robbPlayer', playerToRob: 'red' },
    { type: 'robbPlayer', playerToRobb: 'red' },
  ],
  [
    { type: 'robbPlayer', newRow: 2, newCell: 3 },
    { type: 'moveRobber', newRow: 2, newCell: 3 },
  ],
  [
    { type: 'endTurn', player: 'blue', note: 'ignored' },
    { type: 'endTurn', player: 'blue' },
  ],
])('%j is read as %j', (spelling, action) => {
  expect(actionSchema.parse(spelling)).toEqual(action);
  expect(actionSchema.parse(action)).toEqual(action);
});

test.each([
  [settlement('10,45'), '(10, 45) is not a corner'],
  [city('5,8'), '(5, 8) is not a corner'],
  [city('-1,0'), '(-1, 0) is not a corner'],
  [road('4,3 10,45'), 'not the ends of an edge'],
  [card('knight', { newRobberX: 10, newRobberY: 45 }), 'no such hex'],
  [card('knight', { newRow: 0, newCell: 0, newRobberX: 7, newRobberY: 8 }), 'name one hex, and the centre another'],
  [card('knight', { newRow: 0 }), 'Name the hex by'],
  [{ type: 'moveRobber' }, 'Name the hex by'],
  [{ ...END, player: 'red' }, 'from red, but you are blue'],
  [{ type: 'build', item: { type: 'city', name: 'settlement', x: 4, y: 3 } }, '"type" and "name" disagree'],
  [{ type: 'setupBuild', item: { name: 'city', x: 4, y: 3 } }, 'at "item.name"'],
  [card('victoryPoint'), 'at "card.type"'],
  [{ type: 'acceptTrade', offerId: 1 }, 'no longer open'],
])('%j is refused with "%s", and changes nothing', (action, reason) => {
  const table = position([{ settlements: at('4,3'), hand: PLENTY, devCards: ['knight', 'victoryPoint'] }]);
  const snapshot = (): string => JSON.stringify([table.state, table.match.chance.draws, table.events('all')]);
  const before = snapshot();
  expect(() => table.play(BLUE, action)).toThrow(reason);
  expect(snapshot()).toBe(before);
});

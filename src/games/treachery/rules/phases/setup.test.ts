import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import { BG, LEADERS } from '../../data/index.ts';
import treachery from '../../index.ts';
import { ADVANCED, Table } from '../../table.fixture.ts';

test('case 1: traitors come only from the factions in play, and the Harkonnen keep all four', () => {
  const table = new Table(null, { factions: ['atreides', 'harkonnen', 'fremen'] }).until('dialStorm');
  const players = table.state.factions.map((faction) => table.state.players[faction]);
  const dealt = players.flatMap(({ traitorsDealt }) => traitorsDealt);
  expect(new Set(dealt).size).toBe(12);
  expect(dealt.filter((leader) => !table.state.factions.includes(LEADERS[leader].faction))).toEqual([]);
  expect(players.map(({ traitors }) => traitors.length)).toEqual([1, 4, 1]);
});

test('each faction starts with its spice, its cards and its forces', () => {
  const { players, stacks } = new Table(null).until('dialStorm').match.view('all');
  expect(players.map(({ spice }) => spice)).toEqual([10, 10, 10, 5, 3, 5]);
  expect(players.map(({ handSize }) => handSize)).toEqual([1, 2, 1, 1, 1, 1]);
  expect(players.map(({ reserves }) => reserves.ordinary)).toEqual([10, 10, 20, 15, 10, 19]);
  expect(stacks.map((stack) => stack.at).sort()).toEqual([
    'arrakeen:9',
    'carthag:10',
    'polar-sink',
    'sietch-tabr:13',
    'tueks-sietch:4',
  ]);
});

test('players may pick their factions in seat order, each a different one', () => {
  const match = stage(treachery, { seats: 3, options: { factions: 'pick' } });
  match.play(0, { type: 'pickFaction', faction: 'harkonnen' });
  expect(match.view().players.map(({ faction }) => faction)).toEqual(['harkonnen']);
  expect(match.refusal(2, { type: 'pickFaction', faction: 'guild' })?.code).toBe('notAsked');
  expect(match.refusal(1, { type: 'pickFaction', faction: 'harkonnen' })?.code).toBe('factionTaken');
  match.play(1, { type: 'pickFaction', faction: BG }).play(2, { type: 'pickFaction', faction: 'guild' });
  expect(match.decisions).toMatchObject([{ seat: 1, kind: 'predict' }]);
});

test('the advanced Bene Gesserit start as an advisor beside another faction', () => {
  const table = new Table(null, ADVANCED).until('placeAdvisor').play(BG, { type: 'placeAdvisor', at: 'carthag:10' });
  expect(table.state.stacks.find(({ faction }) => faction === BG)).toMatchObject({
    at: 'carthag:10',
    advisors: true,
  });
});

test.each([
  [{ factions: ['guild', 'guild'] }, /2 different factions/],
  [{ position: {} }, /need the factions/],
  [{ treacheryDeck: ['lasgun', 'lasgun'] }, /treachery cards/],
  [{ factions: ['guild', 'fremen'], position: { players: { emperor: {} } } }, /not in play/],
  [
    { factions: ['guild', 'fremen'], position: { players: { guild: { tanks: 15, forces: { 'polar-sink': 6 } } } } },
    /more forces/,
  ],
])('the impossible preset %j is refused with its reason', (preset, reason) => {
  expect(() => stage(treachery, { seats: 2, preset })).toThrow(reason);
});

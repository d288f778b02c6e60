import type { Move, Random, Seat } from 'turnhall/sdk';
import { type ConformancePlan, checkConformance, stage, type Twins } from 'turnhall/testing';
import { test } from 'vitest';
import avalon from './index.ts';
import { knowledge } from './knowledge.fixture.ts';
import { allSeats, type Role } from './rules/roles.ts';
import { seatsOn } from './rules/state.ts';
import type { Action, Avalon } from './rules/types.ts';

type Secrets = ConformancePlan<Avalon>['secrets'];

const others = <Item>(items: Item[], viewer: Seat | null): Item[] => items.filter((_, seat) => seat !== viewer);

const SECRETS: Secrets = {
  'a vote while others are to come': (state) => state.phase === 'vote' && state.sealed,
  'a card on the present quest': (state) => state.phase === 'quest' && state.sealed,
  'the cards of past quests': (state) => state.quests.map(({ cards }) => cards),
  roles: (state) => state.roles,
  'present sides': (state) => seatsOn(state, 'evil'),
  'what others learned at the start': (state, viewer) =>
    others(allSeats(state.seats), viewer).map((seat) => avalon.view(state, seat).me?.shown),
  'who the assassin is': (state) => state.assassin,
  'what the Lady showed': (state) => state.examinations,
  'what Excalibur showed': (state) =>
    state.quests.map(({ team, cards, turned }) => turned !== null && cards[team.indexOf(turned)]),
  'loyalty cards face down': (state) => state.loyalty,
};

/**
 * Seat 0 is a servant in both matches. The seeds differ, Merlin changes places with a servant, the
 * two killers change roles, and on a quest that has them both, the other one plays the fail.
 */
function twins(seats: number, random: Random): Twins {
  const evil: Role[] = ['assassin', 'minion', 'minion', 'minion'];
  const evilCount = stage(avalon, { seats }).state.roles.filter((role) => evil.includes(role)).length;
  const roles: Role[] = [
    'servant',
    'merlin',
    ...Array(seats - evilCount - 2).fill('servant'),
    ...evil.slice(0, evilCount),
  ];
  const killer = roles.indexOf('assassin');
  const swapped = roles
    .with(1, 'servant')
    .with(2, 'merlin')
    .with(killer, 'minion')
    .with(killer + 1, 'assassin');
  const leader = random.int(seats);
  const [one, other] = [roles, swapped].map((cast, index) => ({
    seats,
    seed: `twin ${index}`,
    preset: { roles: cast, leader },
    actions: [] as Move[],
  }));

  const table = stage(avalon, one);
  while (!table.result && table.state.phase !== 'assassinate') {
    const { seat } = random.pick(table.decisions);
    const team = table.state.proposals.at(-1)?.team ?? [];
    const together = table.state.phase === 'quest' && team.includes(killer) && team.includes(killer + 1);
    const cardOf = (failing: Seat): Action => ({ type: 'quest', success: seat !== failing });
    const action = together ? cardOf(killer) : table.advice('random', seat);
    table.play(seat, action);
    one.actions.push({ seat, action });
    other.actions.push({ seat, action: together ? cardOf(killer + 1) : action });
  }
  // The last card of a third success shows the assassin, who differs.
  if (!table.result) for (const { actions } of [one, other]) actions.pop();
  return { matches: [one, other], viewers: [0, null] };
}

test.each([5, 6, 7, 8, 9, 10])('Avalon conforms at %i seats', { timeout: 120_000 }, (seats) => {
  const extras = { ladyOfTheLake: true, excalibur: true, fiveRejections: 'fifthGoes' };
  checkConformance(avalon, {
    tables: [
      {},
      { merlin: false, percival: true, morgana: true },
      { percival: true, assassin: false, morgana: true, mordred: true, oberon: seats >= 7, ...extras },
      { lancelots: 'hidden', oberon: seats >= 7, ...extras },
      { lancelots: 'open', percival: true, assassin: false, ...extras },
      { lancelots: 'paired', assassin: false, oberon: true, ladyOfTheLake: true, fiveRejections: 'noLimit' },
    ].map((options) => ({ seats, options })),
    matches: 4,
    scrutiny: 0.2,
    secrets: SECRETS,
    ...knowledge,
    twins: (random) => twins(seats, random),
  });
});

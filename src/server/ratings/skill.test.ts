import { expect, test } from 'vitest';
import { NEWCOMER, ratingOf, skillsAfter } from './skill.ts';

/** The change in each seat's rating. */
async function moves(verdicts, winners, sides = [], mus = []) {
  const players = verdicts.map((verdict, seat) => ({ verdict, skill: { ...NEWCOMER, mu: mus[seat] ?? NEWCOMER.mu } }));
  const skills = await skillsAfter({ players, winners, sides });
  return skills.map((skill, seat) => skill && ratingOf(skill) - ratingOf(players[seat].skill));
}

test('two newcomers move by the same amount, and a draw between them moves neither', async () => {
  expect(await moves(['lost', 'won'], [1])).toEqual([-79, 79]);
  expect(await moves(['drawn', 'drawn'], [])).toEqual([0, 0]);
});

test('an upset is worth more than an expected win, and a draw favours the weaker', async () => {
  const [upset] = await moves(['won', 'lost'], [0], [], [20, 30]);
  const [expected] = await moves(['won', 'lost'], [0], [], [30, 20]);
  expect(upset).toBeGreaterThan(2 * expected);
  const [weaker, stronger] = await moves(['drawn', 'drawn'], [], [], [20, 30]);
  expect(weaker).toBeGreaterThan(0);
  expect(stronger).toBeLessThan(0);
});

test('a side of three gains as much by beating two as the two gain by beating three', async () => {
  const sides = [
    [0, 2, 3],
    [1, 4],
  ];
  const strong = Array(5).fill(35);
  const three = await moves(['won', 'lost', 'won', 'won', 'lost'], sides[0], sides, strong);
  const two = await moves(['lost', 'won', 'lost', 'lost', 'won'], sides[1], sides, strong);
  expect(three).toEqual([53, -53, 53, 53, -53]);
  expect(two).toEqual(three.map((move) => -move));
});

test('a leaver loses though their side wins, and their partners still gain', async () => {
  const sides = [
    [0, 1],
    [2, 3],
  ];
  const [leaver, partner, rival] = await moves(['left', 'won', 'lost', 'lost'], [0, 1], sides);
  expect(leaver).toBeLessThan(rival);
  expect(rival).toBeLessThanOrEqual(0);
  expect(partner).toBeGreaterThan(0);
});

test('those who stayed lose nothing to a leaver whose bot wins, however strong they are', async () => {
  const [leaver, ...stayers] = await moves(['left', 'drawn', 'drawn'], [0], [], [10, 45, 10]);
  expect(leaver).toBeLessThan(0);
  for (const move of stayers) expect(move).toBeGreaterThanOrEqual(0);
});

test('in a match ended by vote only the leaver moves', async () => {
  const [first, leaver, third] = await moves(['void', 'left', 'void'], []);
  expect([first, third]).toEqual([null, null]);
  expect(leaver).toBeLessThan(0);
});

test('losing never raises a rating, however strong the other losers', async () => {
  const [, weak] = await moves(['won', 'lost', 'lost', 'lost'], [0], [], [25, 5, 45, 45]);
  expect(weak).toBeLessThanOrEqual(0);
});

test('an ally who wins alone is rated apart from the rest of the side', async () => {
  const changes = await moves(['lost', 'won', 'lost'], [1], [[0, 1], [2]]);
  expect(changes.map(Math.sign)).toEqual([-1, 1, -1]);
});

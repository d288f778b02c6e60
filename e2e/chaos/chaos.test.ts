import { expect, test } from 'vitest';
import { runChaos } from './run.fixture.ts';

test('all five games are played to their end through kills, outages, locks and moved clocks, and nothing is lost', async () => {
  const { postgres, sqlite, faults } = await runChaos({ seed: 'short', kills: 5 });
  expect(faults).toEqual([]);
  expect(Object.keys(postgres.tally).sort()).toEqual([
    'clockMoves',
    'kills',
    'postgresCrashes',
    'postgresSilences',
    'redisCrashes',
  ]);
  expect(Object.keys(sqlite.tally).sort()).toEqual(['clockMoves', 'kills', 'sqliteLocks', 'storageThreadDeaths']);
  for (const { matches, confirmedActions } of [postgres, sqlite]) {
    expect(Math.min(...Object.values(matches))).toBeGreaterThan(0);
    expect(confirmedActions).toBeGreaterThan(100);
  }
}, 400_000);

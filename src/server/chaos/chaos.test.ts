import { expect, test } from 'vitest';
import { runChaos } from './run.fixture.ts';

test('all five games are played to their end through kills, crashes, cuts and resends, and nothing is lost', async () => {
  const report = await runChaos({ seed: 'short', kills: 5 });
  expect(report.faults).toEqual([]);
  expect(Math.min(...Object.values(report.matches), report.postgresCrashes, report.redisCrashes)).toBeGreaterThan(0);
  expect(report.confirmedActions).toBeGreaterThan(100);
}, 400_000);

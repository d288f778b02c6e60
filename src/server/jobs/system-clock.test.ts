import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serving } from '../../cli/command.fixture.ts';
import { Client } from '../../client/api.ts';
import { eventually, temporaryFolder } from '../site.fixture.ts';
import { systemClockIn } from './system-clock.fixture.ts';

const HOUR = 3_600_000;

test('a clock runs evenly while the system clock is set back and forward, and across restarts', async () => {
  const systemClock = systemClockIn(join(temporaryFolder(), 'shift'));
  const data = ['--data', temporaryFolder()];
  let server = await serving([...data, '--port', '0'], systemClock.env);
  const [ada, ben] = [new Client({ url: server.url }), new Client({ url: server.url })];
  await Promise.all([ada.enter('Ada'), ben.enter('Ben')]);
  const { id } = await ada.openTable({ game: 'chance-quest', seats: 2, clock: { kind: 'days', days: 1 } });
  await ben.command(id, { type: 'sit' });
  await ada.command(id, { type: 'start' });

  const began = performance.now();
  const timeLeft = async () => (await ada.myTables())[0].timeLeft;
  const first = await timeLeft();
  let last = first;
  async function expectToRunOn() {
    const before = last;
    await eventually(async () => {
      last = await timeLeft();
      expect(last).toBeLessThan(before - 300);
    });
    expect(first - last).toBeLessThanOrEqual(performance.now() - began + 5);
  }

  for (const shift of [-HOUR, 48 * HOUR]) {
    systemClock.set(shift);
    await expectToRunOn();
    await server.stop('SIGTERM');
    systemClock.set(2 * shift);
    server = await serving([...data, '--port', server.port], systemClock.env);
    await expectToRunOn();
  }
});

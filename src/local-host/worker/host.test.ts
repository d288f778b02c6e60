import { testHost } from '../../room/hosts.fixture.ts';
import { connectOver, matchFileFrom, named, openTab } from '../device.fixture.ts';

testHost(async () => {
  const device = openTab();
  return {
    open: async (table) => (await device.ask('open', 'device', named('Player 0'), table)).room,
    connect: (code, name) => connectOver(device.transport(code, name === null ? null : named(name))),
    matchFile: (code) => matchFileFrom(connectOver(device.transport(code, named('Player 0')))),
    restart: async () => device.restart(),
  };
});

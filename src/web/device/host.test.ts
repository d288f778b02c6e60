import { testHost } from '../../table/hosts.fixture.ts';
import { connectOver, named, openTab } from './device.fixture.ts';

testHost(async () => {
  const device = openTab();
  return {
    open: async (table) => (await device.ask('open', 'device', named('Player 0'), table)).room,
    connect: (code, name) => connectOver(device.transport(code, name === null ? null : named(name))),
    matchFile: (code, table) => device.ask('matchFile', code, table),
    restart: async () => device.restart(),
  };
});

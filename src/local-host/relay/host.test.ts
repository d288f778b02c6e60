import { testHost } from '../../room/hosts.fixture.ts';
import { startSite } from '../../server/site.fixture.ts';
import { matchFileFrom } from '../device.fixture.ts';
import { hostingTab, visit } from './hosted.fixture.ts';

// Everybody comes through the relay here, the hosting player too.
testHost(async () => {
  const site = await startSite();
  const guests = new Map();
  const guest = async (name) => guests.get(name) ?? guests.set(name, await site.guest(name)).get(name);
  const connect = async (code, name) => visit(site, name === null ? null : await guest(name), code);
  let tab: Awaited<ReturnType<typeof hostingTab>>;
  return {
    async open(table) {
      tab = await hostingTab(site, await guest('Player 0'), table);
      return tab.code;
    },
    connect,
    matchFile: (code) => matchFileFrom(connect(code, 'Player 0')),
    restart: async () => tab.device.restart(),
  };
});

import { testHost } from '../../room/hosts.fixture.ts';
import { follow, startSite } from '../site.fixture.ts';

testHost(async () => {
  const site = await startSite();
  const guests = new Map();
  const guest = async (name) => guests.get(name) ?? guests.set(name, await site.guest(name)).get(name);
  return {
    open: async (table) => (await (await guest('Player 0')).openTable(table)).room,
    connect: async (code, name) => follow(name === null ? site.client() : await guest(name), code),
    matchFile: (_code, table) => site.client().matchFile(table),
    async restart() {
      await site.stop();
      await site.start();
    },
  };
});

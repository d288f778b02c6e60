import { randomHex } from '../../src/engine/proof.ts';
import { QuickRandom } from '../../src/engine/random.ts';
import type { Command } from '../../src/protocol/commands.ts';
import { Host } from '../../src/room/host.ts';
import { Ledger } from '../../src/room/log/ledger.ts';
import { Room } from '../../src/room/room.ts';
import { systemClock } from '../../src/room/services.ts';
import { playOf } from '../../src/room/state/table-state.ts';
import { issueToken } from '../../src/server/auth/identity.ts';
import { createGuest } from '../../src/server/auth/users.ts';
import type { Library } from '../../src/server/games/library.ts';
import { LogStore } from '../../src/server/storage/log-store.ts';
import { openDatabase } from '../../src/server/storage/open.ts';

export interface LongRoom {
  code: string;
  /** Two finished tables of Catan, the long one first. The present table has not started. */
  tables: string[];
  token: string;
}

/** Stores a room with a match of this many actions, one a tenth as long, and as many lines of chat as actions. */
export async function storeLongRoom(dataFolder: string, library: Library, actions: number): Promise<LongRoom> {
  const db = await openDatabase({ dataFolder }, { alone: true, signal: new AbortController().signal });
  const store = new LogStore(db, false);
  const host = new Host({
    kind: 'server',
    clock: systemClock,
    // Nothing waits for the disk, so that this takes seconds.
    store: {
      shared: false,
      append: async (appends) => !!store.append(appends),
      read: (log, from) => store.drain().then(() => store.read(log, from)),
    },
    game: (id) => library.game(id),
    think: () => Promise.reject(new Error('No bot plays here.')),
    entropy: randomHex,
    report: console.error,
  });
  const game = await library.game('catan');
  const people = await Promise.all(['Ada', 'Bram', 'Cleo', 'Dan'].map((name) => createGuest(db, name)));
  const { room: code } = await host.open(people[0], { game: 'catan', seats: 4, clock: { kind: 'days', days: 1 } });
  const ledger = await Ledger.load(code, host.services);
  const room = new Room(ledger, host.services);
  const run = (person: number, command: Command) => room.run(people[person], { command });
  const random = new QuickRandom('long');
  for (const person of [1, 2, 3]) await run(person, { type: 'sit' });

  const tables: string[] = [];
  for (const length of [actions - 1, actions / 10]) {
    const { table } = ledger;
    if (table.state.header.stage === 'open') await run(0, { type: 'start' });
    for (let played = 0; played < length; played++) {
      const { match } = playOf(table.state);
      const [{ seat }] = match.decisions;
      const person = people.findIndex(({ id }) => id === table.state.header.seats[seat].person);
      await run(person, { type: 'act', action: game.fallback(match.state, seat, random) });
      await run(0, { type: 'say', text: `Line ${played}` });
      if (played % 500 === 0) await store.drain();
    }
    for (let person = 0; table.state.header.stage !== 'finished'; person++)
      await run(person, { type: 'voteToEnd', agree: true });
    await run(0, { type: 'nextTable' });
    tables.push(table.id);
  }
  const token = await issueToken(db, people[0]);
  await room.close();
  await store.drain();
  await db.destroy();
  return { code, tables, token };
}

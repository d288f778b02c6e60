import { nim } from '../engine/nim.fixture.ts';
import { memoryHost, person } from './memory-host.fixture.ts';

/** Nim for up to five, in which each seat has a secret, and a move can be taken back. */
export const roundNim = {
  ...nim,
  info: { ...nim.info, seats: { min: 2, max: 5, usual: 3 }, secrets: true },
  setup: ({ seats, preset }) => ({ seats, stones: preset.stones ?? 60, turn: 0 }),
  apply(heap, seat, action, fx) {
    nim.apply(heap, seat, action, fx);
    heap.turn = (seat + 1) % heap.seats;
  },
  undoable: () => true,
  view: ({ stones, turn }, seat) => ({ stones, turn, secret: seat }),
  result: ({ stones, turn, seats }) =>
    stones > 0 ? null : { winners: [(turn + seats - 1) % seats], reason: 'lastStone' },
};

export const refusalOf = (sent) =>
  sent.then(
    () => 'accepted',
    ({ code }) => code,
  );

/** An open table with the first `people` seated, who send their commands as programs do. */
export async function seatedTable(table, people = table.seats, game = roundNim) {
  const memory = memoryHost(game);
  const { id, room: code } = await memory.host.open(person(0), { game: 'nim', ...table });
  const room = await memory.host.room(code);
  const run = (index: number, type: string, fields = {}) => room.run(person(index), { command: { type, ...fields } });
  for (let seat = 1; seat < people; seat++) await run(seat, 'sit');
  const picture = async () => (await room.report(null, id)).table;
  const move = (index: number) => run(index, 'act', { action: { take: 1 } });
  return { ...memory, id, code, room, run, picture, move };
}

/** A running table at which the first `movers` have made a move. */
export async function runningTable(table, movers = table.seats, game = roundNim) {
  const seated = await seatedTable(table, table.seats, game);
  await seated.run(0, 'start');
  for (let seat = 0; seat < movers; seat++) await seated.move(seat);
  return seated;
}

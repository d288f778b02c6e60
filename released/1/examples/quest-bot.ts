// A bot that plays Chance Quest over the socket.
//
//   TURNHALL_URL=http://localhost:8080 TURNHALL_TOKEN=… npx tsx examples/quest-bot.ts [ROOM]
//
// With a room's code it takes a free seat there. Without one it opens a table against a built-in bot.
import { Client, Refused, type RoomState } from 'turnhall/client';
import { WebSocket } from 'ws';

// The parts that this bot reads. /api/games/chance-quest/schemas/view describes the whole view.
interface View {
  owners: (number | 'neutral' | null)[];
  units: number[];
}
interface Move {
  from: number;
  to: number;
}

/** Takes whichever land it outnumbers most. */
function choose(view: View, moves: Move[], seat: number | null): object {
  const edge = ({ from, to }: Move): number => view.units[from] - 1 - view.units[to];
  const [best] = moves
    .filter((move) => view.owners[move.to] !== seat && edge(move) > 0)
    .sort((a, b) => edge(b) - edge(a));
  return best ? { type: 'move', ...best } : { type: 'endTurn' };
}

const client = new Client({
  url: process.env.TURNHALL_URL ?? 'http://localhost:8080',
  token: process.env.TURNHALL_TOKEN,
  WebSocket,
});

async function openTable(): Promise<string> {
  const { id, room } = await client.openTable({ game: 'chance-quest', options: { maxRounds: 8 } });
  await client.command(id, { type: 'seatBot', bot: 'easy' });
  await client.command(id, { type: 'start' });
  return room;
}

const room = client.connect(process.argv[2] ?? (await openTable()));

/** Resolves with the room as soon as it has something for this bot to do. */
function whenNeeded(): Promise<RoomState> {
  return new Promise((resolve) => {
    const look = (): void => {
      const { link, scene } = room.state;
      const play = scene?.play;
      if (link !== 'closed' && !play?.result && !play?.decisions.length) return;
      unsubscribe();
      resolve(room.state);
    };
    const unsubscribe = room.subscribe(look);
    look();
  });
}

await room.send({ type: 'sit' });
for (;;) {
  const { link, problem, scene } = await whenNeeded();
  if (link === 'closed' || !scene?.play) throw new Error(problem?.message);
  const { view, choices, seat, result } = scene.play;
  if (result) {
    console.log(JSON.stringify({ table: scene.table.id, seat, ...result }));
    break;
  }
  try {
    const { moves } = choices as { moves: Move[] };
    await room.act(choose(view as View, moves, seat));
  } catch (error) {
    // A clock may have played the move first, or the rival resigned.
    const overtaken = ['decisionClosed', 'matchOver'];
    if (!(error instanceof Refused && overtaken.includes(error.code))) throw error;
  }
}
room.close();

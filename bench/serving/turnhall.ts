import { WebSocket } from 'ws';
import * as z from 'zod';
import { Client } from '../../src/client/api.ts';
import type { Game } from '../../src/engine/game.ts';
import { manifestOf } from '../../src/protocol/manifest-of.ts';
import { type Contender, pairOf } from './contender.ts';
import { deal, isLegal, type Lay, lay, layAt, type Tiles, type TilesView, viewOf } from './tiles.ts';

interface TilesTypes {
  state: Tiles;
  options: object;
  preset: object;
  action: Lay;
  view: TilesView;
  choices: true;
  event: { type: 'laid'; cell: number };
  refusal: { code: 'illegal' };
}

/** All of the contract that serving calls on. It has no bots, words or screen. */
const tiles = {
  info: { id: 'tiles', name: 'Tiles', seats: { min: 2, max: 2, usual: 2 }, secrets: true },
  rulesVersion: 1,
  schemas: { options: z.object({}), preset: z.object({}), action: z.object({ slot: z.int(), cell: z.int() }) },
  words: { refusal: () => 'That is not legal.' },
  setup: (_setup, { chance }) => deal((cards) => chance.shuffle(cards)),
  decisions: ({ turn }) => [{ seat: turn % 2, id: String(turn), kind: 'lay' }],
  choices: ({ turn }, seat) => (turn % 2 === seat ? true : null),
  check: ({ turn }, seat, action) => (isLegal(turn, seat, action) ? undefined : { code: 'illegal' }),
  apply(state, seat, action, { log }) {
    lay(state, seat, action);
    log?.announce({ type: 'laid', cell: action.cell });
  },
  view: (state, viewer) => viewOf(state, viewer === 'all' ? null : viewer),
  result: () => null,
  clone: ({ cells, hands, deck, scores, turn }) => ({
    cells: [...cells],
    hands: hands.map((hand) => [...hand]),
    deck: [...deck],
    scores: [...scores],
    turn,
  }),
} as Game<TilesTypes> as Game;

export const contender: Contender = {
  async serve(port, dataFolder) {
    const { serve } = await import('../../src/server/serve.ts');
    const { Library } = await import('../../src/server/games/library.ts');
    const { createLogger } = await import('../../src/server/monitoring/logger.ts');
    await serve({
      port,
      host: '127.0.0.1',
      dataFolder,
      webFolder: dataFolder,
      library: new Library([{ manifest: manifestOf(tiles), folder: dataFolder, load: async () => tiles }]),
      bots: { think: () => Promise.reject(new Error('Tiles has no bots.')), close: async () => undefined },
      rateLimits: false,
      log: createLogger('error', process.stderr),
    });
  },

  async connect(port) {
    const clients = [0, 1].map(() => new Client({ url: `http://127.0.0.1:${port}`, WebSocket }));
    for (const client of clients) await client.enter('Player');
    const { id, room } = await clients[0].openTable({ game: 'tiles' });
    await clients[1].command(id, { type: 'sit' });
    await clients[0].command(id, { type: 'start' });
    const seats = clients.map((client) => client.connect(room));
    const pair = pairOf((seat, turn) => void seats[seat].act(layAt(turn)));
    const live = seats.map(
      (connection, seat) =>
        new Promise<void>((resolve) =>
          connection.subscribe(() => {
            pair.saw(seat, (connection.state.scene?.play?.view as TilesView | undefined)?.turn ?? 0);
            resolve();
          }),
        ),
    );
    await Promise.all(live);
    return pair;
  },
};

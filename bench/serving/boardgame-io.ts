// In memory, with its default transport. Moves that touch secrets run on the server alone, as its docs advise.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { type Contender, pairOf } from './contender.ts';
import { deal, isLegal, type Lay, lay, layAt, type Tiles, viewOf } from './tiles.ts';

// Its entry points are folders, which only `require` resolves.
const load = createRequire(import.meta.url);

const game: Game<Tiles> = {
  name: 'tiles',
  setup: ({ random }) => deal((cards) => random.Shuffle(cards)),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  playerView: ({ G, playerID }) => viewOf(G, playerID === null ? null : Number(playerID)),
  moves: {
    lay: {
      client: false,
      move: ({ G, playerID }, action: Lay) =>
        isLegal(G.turn, Number(playerID), action) ? lay(G, Number(playerID), action) : 'INVALID_MOVE',
    },
  },
};

export const contender: Contender = {
  async serve(port) {
    const { Server } = load('boardgame.io/server');
    const server = Server({ games: [game], origins: false });
    // Left alone it would listen on every interface.
    const listen = server.app.listen.bind(server.app);
    server.app.listen = (_port: number, ready: () => void) => listen(port, '127.0.0.1', ready);
    await server.run(port);
  },

  async connect(port) {
    const { Client, LobbyClient } = load('boardgame.io/client');
    const { SocketIO } = load('boardgame.io/multiplayer');
    const server = `http://127.0.0.1:${port}`;
    const lobby = new LobbyClient({ server });
    const { matchID } = await lobby.createMatch('tiles', { numPlayers: 2 });
    const clients: ReturnType<typeof Client>[] = [];
    const pair = pairOf((seat, turn) => clients[seat].moves.lay(layAt(turn)));
    for (const seat of [0, 1]) {
      const playerID = String(seat);
      const { playerCredentials: credentials } = await lobby.joinMatch('tiles', matchID, {
        playerID,
        playerName: 'Player',
      });
      const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
      clients[seat] = Client({ game, matchID, playerID, credentials, multiplayer, debug: false });
      await new Promise<void>((resolve) => {
        clients[seat].subscribe((state: { G: Tiles } | null) => {
          if (!state) return;
          pair.saw(seat, state.G.turn);
          resolve();
        });
        clients[seat].start();
      });
    }
    return pair;
  },
};

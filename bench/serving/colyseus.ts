// A schema state with each hand behind a StateView. As a turn-based room may, it sends its patch after each action.
import { StateView, schema, t } from '@colyseus/schema';
import { type Contender, pairOf } from './contender.ts';
import { deal, isLegal, type Lay, layAt } from './tiles.ts';

const Cell = schema({ owner: t.int8(), card: t.uint8(), layers: t.uint32() }, 'Cell');
const Player = schema({ score: t.uint32(), hand: t.array('uint8').view() }, 'Player');
const State = schema({ cells: t.array(Cell), players: t.array(Player), turn: t.uint32() }, 'State');

export const contender: Contender = {
  async serve(port) {
    const { Room, Server } = await import('@colyseus/core');
    const { WebSocketTransport } = await import('@colyseus/ws-transport');

    class TilesRoom extends Room {
      override maxClients = 2;
      override state = new State();
      private deck: number[] = [];

      override onCreate(): void {
        const { cells, hands, deck } = deal((cards) => cards.sort(() => Math.random() - 0.5));
        this.patchRate = null;
        this.deck = deck;
        this.state.turn = 0;
        for (const cell of cells) this.state.cells.push(new Cell(cell));
        for (const hand of hands) this.state.players.push(new Player({ score: 0, hand }));
        this.onMessage('lay', (client, action: Lay) => this.lay(client.userData, action));
      }

      override onJoin(client: (typeof this.clients)[number]): void {
        client.userData = this.clients.length - 1;
        client.view = new StateView();
        client.view.add(this.state.players[client.userData]);
      }

      private lay(seat: number, action: Lay): void {
        if (!isLegal(this.state.turn, seat, action)) return;
        const [player, cell] = [this.state.players[seat], this.state.cells[action.cell]];
        const card = player.hand[action.slot];
        cell.assign({ owner: seat, card, layers: cell.layers + 1 });
        this.deck.push(card);
        player.hand[action.slot] = this.deck.shift() ?? card;
        player.score += card % 10;
        this.state.turn++;
        this.broadcastPatch();
      }
    }

    const server = new Server({ transport: new WebSocketTransport(), greet: false });
    server.define('tiles', TilesRoom);
    await server.listen(port, '127.0.0.1');
  },

  async connect(port) {
    const { Client } = await import('@colyseus/sdk');
    const client = new Client(`http://127.0.0.1:${port}`);
    const first = await client.create('tiles');
    const rooms = [first, await client.joinById(first.roomId)];
    const pair = pairOf((seat, turn) => rooms[seat].send('lay', layAt(turn)));
    for (const [seat, room] of rooms.entries()) {
      room.onStateChange((state) => pair.saw(seat, state.turn));
      if (room.state?.turn === undefined) await new Promise((resolve) => room.onStateChange.once(resolve));
    }
    return pair;
  },
};

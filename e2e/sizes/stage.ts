import type { Page, WebSocketRoute } from '@playwright/test';
import { WebSocket } from 'ws';
import { Client } from '../../src/client/index.ts';
import type { HostMessage } from '../../src/protocol/messages.ts';
import type { Scene } from '../../src/protocol/scene.ts';
import type { Player } from '../support/fixtures.ts';
import type { Site } from '../support/site.ts';
import type { Position } from './positions.ts';

const NAMES = ['Ada', 'Bartholomew', 'Cleo', 'Devendra', 'Edda', 'Finn', 'Gustavo', 'Hana', 'Ingeborg', 'Jo'];
const CLOCK_MS = 754_000;

/** The scene of a real table that has just begun, with clocks on. */
export async function startedScene(site: Site, { client }: Player, game: string, seats: number): Promise<Scene> {
  const { id, room } = await client.openTable({ game, seats, clock: { kind: 'live', scale: 10 }, pace: 'relaxed' });
  for (let bots = 1; bots < seats; bots++) await client.command(id, { type: 'seatBot', bot: 'random' });
  await client.command(id, { type: 'start' });
  const connection = new Client({ url: site.localUrl, token: client.token, WebSocket }).connect(room);
  const scene = await new Promise<Scene>((resolve) =>
    connection.subscribe(() => connection.state.scene?.play && resolve(connection.state.scene)),
  );
  connection.close();
  return scene;
}

function messageFor(base: Scene, position: Position, tv: boolean, id: string): HostMessage {
  const { play, events } = tv ? position.onlooker : position.player;
  const seats = Array.from({ length: position.seats }, (_, seat) => ({
    ...base.table.seats[0],
    name: NAMES[seat % NAMES.length],
    person: seat === play.seat ? base.room.owner : `person-${seat}`,
    away: false,
  }));
  const people = seats.map(({ name, person }, seat) => ({ id: person, name, present: true, wins: 1 + (seat % 3) }));
  const scene: Scene = {
    ...base,
    you: tv ? null : base.you,
    seat: play.seat,
    room: { ...base.room, people, matchesPlayed: 20 },
    table: {
      ...base.table,
      id,
      seats,
      status: play.result ? 'finished' : 'playing',
      settings: { ...base.table.settings, seats: position.seats, options: position.options },
    },
    play,
    deadlines: play.waiting.map(({ seat }) => ({ seat, at: CLOCK_MS })),
  };
  const movedAt = events.length;
  return { type: 'scene', scene, account: id, eventsFrom: 0, events: [...events], movedAt, chat: [], now: 0 };
}

/**
 * Returns a function that shows a position on the built page. The test answers the page's socket itself, because a
 * real host would close a reaction window while it is being measured, and would need a page load for each seat.
 */
export async function openStage(page: Page, base: Scene, tv = false): Promise<(position: Position) => Promise<void>> {
  let socket: WebSocketRoute | undefined;
  let message = '';
  let shown = 0;
  await page.routeWebSocket(new RegExp(base.room.code), (route) => {
    socket = route;
    route.onMessage((data) => {
      const { type } = JSON.parse(String(data));
      if (type === 'hello') route.send(message);
      if (type === 'ping') route.send(JSON.stringify({ type: 'pong', now: 0 }));
    });
  });
  return async (position) => {
    message = JSON.stringify(messageFor(base, position, tv, `${base.table.id}-${shown++}`));
    if (socket) {
      // Each position is a table of its own, so the page draws it afresh.
      await page.locator('.th-table').evaluate((table) => table.setAttribute('data-stale', ''));
      socket.send(message);
    } else await page.goto(`/${tv ? 'tv' : 'r'}/${base.room.code}`);
    await page.locator('.th-table:not([data-stale])').waitFor();
    await page.evaluate(() => document.fonts.ready);
  };
}

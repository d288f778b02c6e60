import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from '../site.fixture.ts';

export const get = (client, path) => client.request('GET', `/api${path}`);

export const ticketOf = async (client, method = 'GET', body?) =>
  (await client.request(method, '/api/me/ticket', body)).ticket;

export const queue = (client, game = 'mastr', bots = false) => ticketOf(client, 'PUT', { game, bots });

export const guests = (site, ...names) => Promise.all(names.map((name) => site.guest(name)));

/** Each player makes one move in M.A.S.T.R. Tactics, so that leaving no longer aborts the match. */
export async function firstMoves(id, ...players) {
  for (const player of players)
    await player.act(id, 'first', { type: 'commit', party: (await player.table(id)).choices.hand.slice(0, 3) });
}

/** A rated duel, unless `table` says otherwise, that the second player resigns. Returns its id. */
export async function duel(winner, loser, table = {}) {
  const { id } = await winner.openTable({ game: 'mastr', rated: true, ...table });
  await loser.command(id, { type: 'sit' });
  await winner.command(id, { type: 'start' });
  await firstMoves(id, winner, loser);
  await loser.command(id, { type: 'resign' });
  return id;
}

/** The lobby as a socket has been told it. */
export async function watchLobby(site, caller?) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/lobby/socket`, {
    headers: caller ? { authorization: `Bearer ${caller.token}` } : {},
  });
  onTestFinished(() => socket.terminate());
  const lobby = { socket, messages: [] };
  socket.on('message', (bytes) => {
    const message = JSON.parse(String(bytes));
    lobby.messages.push(message);
    Object.assign(lobby, message.parts);
  });
  await eventually(() => lobby.messages[0].type);
  return lobby;
}

export const LIVE_RATED = { game: 'mastr', seats: 2, rated: true, clock: { kind: 'live', scale: 1 } };

export const idsOf = (tables) => tables.map(({ id }) => id);

export const withRanks = ({ items }) => items.map(({ rank, name, value }) => [rank, name, value]);

import type { Bot } from 'turnhall/sdk';
import { copyBoard, rewind } from '../rules/board.ts';
import type { Action, Board, Quest, QuestEvent, Side, Step } from '../rules/types.ts';

function andHome(...outward: number[]): number[] {
  return [...outward, ...outward.slice(0, -1).reverse()];
}

/** Blue's six routes, then Red's. */
export const ROUTES: readonly (readonly number[])[][] = [
  [
    andHome(6, 28, 27, 29),
    [6, 5, 4, 3, 2, 1],
    andHome(6, 5, 4, 7, 8, 11, 10),
    andHome(6, 5, 4, 7, 8, 9, 10),
    andHome(6, 5, 4, 3, 22, 21, 20, 19, 17),
    [6, 28, 27, 26, 29, 25, 24, 23, 20, 19, 18, 17, 16, 15, 1],
  ],
  [
    andHome(1, 15, 16, 17),
    [1, 2, 3, 4, 5, 6],
    andHome(1, 14, 13, 12, 11, 10),
    andHome(1, 2, 3, 4, 7, 8, 9, 10),
    andHome(1, 2, 3, 22, 21, 23, 24, 29),
    [1, 15, 16, 17, 18, 19, 20, 23, 24, 25, 29, 26, 27, 28, 6],
  ],
];

interface PastMove extends Step {
  before: Board;
}

function movesOfTurn(now: Board, events: readonly QuestEvent[]): PastMove[] {
  const board = copyBoard(now);
  const moves: PastMove[] = [];
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    if (event.type !== 'moved') break;
    rewind(board, event);
    moves.unshift({ from: event.from, to: event.to, before: copyBoard(board) });
  }
  return moves;
}

/** What a route does next, or null if it would not have made the moves so far. */
export function followRoute(
  route: readonly number[],
  side: Side,
  now: Board,
  events: readonly QuestEvent[],
): Action | null {
  const past = movesOfTurn(now, events);
  for (let step = 0; step < route.length - 1; step++) {
    const [from, to] = [route[step], route[step + 1]];
    const board = past[0]?.before ?? now;
    if (board.owners[from] !== side || board.units[from] < 2) continue;
    const made = past.shift();
    if (!made) return { type: 'move', from, to };
    if (made.from !== from || made.to !== to) return null;
  }
  return past.length === 0 ? { type: 'endTurn' } : null;
}

/**
 * Follows one of six fixed routes each turn, whatever the odds. A bot remembers nothing, so each move is drawn evenly
 * from the routes that agree with the turn so far, which gives the same turns as one even draw at the start.
 */
export const classic: Bot<Quest> = {
  decide({ view, choices, events, random }) {
    const routes = ROUTES[view.toMove].slice(0, view.round === 1 ? 1 : undefined);
    const next = routes.flatMap((route) => followRoute(route, view.toMove, view, events) ?? []);
    // No route agrees when the bot takes over somebody else's turn.
    return next.length > 0 && choices.moves.length > 0 ? random.pick(next) : { type: 'endTurn' };
  },
};

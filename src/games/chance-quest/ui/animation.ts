import { type GameAnimation, getSettings, type Playing } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { copyBoard } from '../rules/board.ts';
import { BASES } from '../rules/map.ts';
import type { Board, Quest, QuestEvent, View } from '../rules/types.ts';

const MARCH_MS = 280;
const QUIET_BATTLE_MS = 700;
const ROLL_MS = 1100;
const QUIET_RECRUITS_MS = 700;
const RECRUITS_NOTICE_MS = 1900;
/** Long enough to read the dice of a battle of several rolls. */
const LAG_MS = 8000;

/** Whether an event opens a panel over the map. A bot's never do. */
export function popsUp(
  event: QuestEvent,
  viewer: { seat: Seat | null; players: readonly { bot: boolean }[] },
): boolean {
  if (!getSettings().popups || viewer.players[event.seat]?.bot) return false;
  return event.type === 'moved' ? event.battle !== null : event.type === 'recruited' && event.seat === viewer.seat;
}

function show(board: Board, event: QuestEvent): void {
  if (event.type === 'recruited') {
    board.units[BASES[event.seat]] += event.atBase;
    for (const fort of event.forts) board.units[fort]++;
  }
  if (event.type !== 'moved') return;
  const { seat, from, to, units, found, battle } = event;
  board.units[from] = 1;
  board.units[to] = battle ? battle.attackersLeft || battle.defendersLeft : found.units + units;
  if (!battle?.defendersLeft) board.owners[to] = seat;
}

function viewDuring({ before, told }: Playing<Quest>): View {
  const board = copyBoard(before);
  for (const event of told) show(board, event);
  return { ...before, ...board };
}

/** The stacks that stand on the map while an event plays. Units on the march stand on neither territory. */
export function standingDuring(playing: Playing<Quest>): Board {
  const board = viewDuring(playing);
  if (playing.event.type === 'moved') board.units[playing.event.from] = 1;
  return board;
}

export const animation: GameAnimation<Quest> = {
  event(event, frame) {
    if (event.type === 'turnBegan') return null;
    const popup = popsUp(event, frame);
    if (event.type === 'recruited') return { ms: popup ? RECRUITS_NOTICE_MS : QUIET_RECRUITS_MS, sound: 'coin' };
    if (!event.battle) return { ms: MARCH_MS, sound: 'march', background: event.seat === frame.seat };
    // One extra interval keeps the outcome on screen after the last roll.
    return { ms: popup ? (event.battle.rolls.length + 1) * ROLL_MS : QUIET_BATTLE_MS, sound: 'clash' };
  },
  view: viewDuring,
  lagMs: () => LAG_MS,
};

import { type EventQueue, type ScreenProps, type SoundName, useEventQueue, useSettings } from 'turnhall/kit';
import { copyBoard, rewind } from '../rules/board.ts';
import type { Board, Quest, QuestEvent } from '../rules/types.ts';

const MARCH_MS = 280;
const QUIET_BATTLE_MS = 700;
const ROLL_MS = 1100;
const QUIET_RECRUITS_MS = 700;
const RECRUITS_NOTICE_MS = 1900;

export interface Playback extends EventQueue<QuestEvent> {
  /** The board as far as it has been shown. Units on the march stand on neither territory. */
  board: Board;
  /** Whether the current event opens a panel over the board. */
  popup: boolean;
  /** Whether the board is still showing what the player must see before moving: a battle, or the other side's turn. */
  replaying: boolean;
}

function soundOf(event: QuestEvent): SoundName | null {
  if (event.type === 'moved') return event.battle ? 'clash' : 'march';
  return event.type === 'recruited' ? 'coin' : null;
}

export function usePlayback({ events, view, players, seat }: ScreenProps<Quest>): Playback {
  const { popups } = useSettings();
  const popsUp = (event: QuestEvent): boolean => {
    if (!popups || players[event.seat]?.bot) return false;
    return event.type === 'moved' ? event.battle !== null : event.type === 'recruited' && event.seat === seat;
  };
  const queue = useEventQueue(
    events,
    (event) => {
      if (event.type === 'turnBegan') return 0;
      if (event.type === 'recruited') return popsUp(event) ? RECRUITS_NOTICE_MS : QUIET_RECRUITS_MS;
      if (!event.battle) return MARCH_MS;
      // One extra interval keeps the outcome on screen after the last roll.
      return popsUp(event) ? (event.battle.rolls.length + 1) * ROLL_MS : QUIET_BATTLE_MS;
    },
    { lagMs: 12_000, sound: soundOf },
  );

  const { current } = queue;
  const unplayed = current ? [current, ...queue.upcoming] : [];
  const board = copyBoard(view);
  for (const event of queue.upcoming.toReversed()) {
    if (event.type !== 'turnBegan') rewind(board, event);
  }
  if (current?.type === 'moved') {
    rewind(board, current);
    board.units[current.from] = 1;
  }

  return {
    ...queue,
    board,
    popup: current !== null && popsUp(current),
    replaying: unplayed.some((event) => event.type === 'moved' && (event.battle !== null || event.seat !== seat)),
  };
}

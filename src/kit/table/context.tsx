import { createContext, type ReactNode, use } from 'react';
import type { GameTypes, Seat } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import type { GameUi, ScreenProps, SeatStyle } from '../game-ui.ts';
import { defaultSeatStyle } from './seat-styles.ts';

/** What the page puts around a game. A game never sets these. */
export interface Chrome {
  /** At the start of the prompt bar, on a laptop or TV. */
  lead?: ReactNode;
  /** At its end: help and the menu. */
  tools?: ReactNode;
  /** Beside the note, off the board: news of the connection, a pause or an absence. */
  banner?: ReactNode;
  /** The log and the chat: a column on a laptop, a drawer on a phone. */
  side?: ReactNode;
  /** Shown on the drawer's button. */
  unread?: number;
  /** The result and what to do next. Shown once the board has animated the last move. */
  ending?: ReactNode;
  /** Ahead of the actions, such as a note for onlookers. */
  footer?: ReactNode;
  /** Added to a player's panel, such as a clock. */
  seatExtra?(seat: Seat): ReactNode;
}

export interface TableInfo<T extends GameTypes = GameTypes> {
  ui: GameUi<T>;
  screen: ScreenProps<T>;
  chrome: Chrome;
}

export const TableContext = createContext<TableInfo | null>(null);

export function useTable(): TableInfo {
  const table = use(TableContext);
  if (!table) throw new Error('This component must be inside a TableProvider.');
  return table;
}

export interface SeatInfo extends SeatStyle {
  name: string;
  bot: boolean;
  away: boolean;
}

export function useSeat(seat: Seat): SeatInfo {
  const { ui, screen } = useTable();
  const player = screen.players[seat] ?? { name: t('kit.seat.unnamed', { number: seat + 1 }), bot: false, away: false };
  return { ...player, ...(ui.seatStyle?.(seat, screen.view) ?? defaultSeatStyle(seat)) };
}

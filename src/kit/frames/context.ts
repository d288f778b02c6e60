import { createContext, use } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import type { Playing } from '../frame-types.ts';

export interface FrameInfo<T extends GameTypes = GameTypes> {
  /** Null when nothing is being animated. */
  playing: Playing<T> | null;
  /** The screen does not show the newest picture yet, so `act` only skips ahead. */
  behind: boolean;
  /** Ends the event that is playing. */
  next(): void;
  /** Goes to the newest picture. */
  skip(): void;
  /** Resolves once the newest picture is on screen. Await it between actions that are sent in a row. */
  caughtUp(): Promise<void>;
}

export const FrameContext = createContext<FrameInfo>({
  playing: null,
  behind: false,
  next: () => undefined,
  skip: () => undefined,
  caughtUp: async () => undefined,
});

/** What is being animated on this screen. */
export function useFrame<T extends GameTypes>(): FrameInfo<T> {
  return use(FrameContext) as FrameInfo<T>;
}

/** How a replay and a board keep in step. A live table has none. */
export interface ReplaySync {
  /** Rises with each jump in time, and whatever was jumped over is never played. */
  cuts: number;
  /** Called with how many of the last events the board has yet to show. */
  onUntold(count: number): void;
}

export const ReplaySyncContext = createContext<ReplaySync | null>(null);

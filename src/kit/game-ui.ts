import type { ComponentType, ReactNode } from 'react';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { MatchSetup, Move, Picture } from '../engine/match.ts';
import type { Words } from '../engine/words.ts';
import type { Message } from '../i18n/phrase.ts';
import type { GameAnimation } from './frame-types.ts';

export interface Player {
  name: string;
  bot: boolean;
  away: boolean;
}

/** The frame that a game's screen draws, whether at a live table, on a TV, in a tutorial or in a replay. */
export interface ScreenProps<T extends GameTypes> extends Picture<T> {
  /** All that this viewer has been told, oldest first. */
  events: readonly T['event'][];
  players: readonly Player[];
  /** Sends an action, and resolves to whether it was accepted. The page shows a refusal by itself. */
  act(action: T['action']): Promise<boolean>;
  /** The action that is on its way to the host. `act` ignores others meanwhile, so a double tap acts once. */
  pending: T['action'] | null;
  /** The `place` of the log line that the viewer has selected. */
  place: string | null;
  /** On a TV the board fills the screen and nobody touches it. */
  tv: boolean;
  /** Names a live match, for what a screen keeps in this browser. A replay or lesson has none. */
  matchId?: string;
}

/** How a seat looks wherever it is named. The emblem is for those who cannot tell the colours apart. */
export interface SeatStyle {
  /** Dark enough for a white emblem. */
  colour: string;
  /** SVG path data on a 24 by 24 grid. */
  emblem: string;
}

/** Words that point at the element whose `data-spot` is `spot`. */
export interface Tip {
  text: string | Message;
  spot?: string;
}

export interface TutorialStep<T extends GameTypes> extends Tip {
  /** The only action that the learner may play. Without it, the step ends on "Next". */
  expects?: T['action'];
  /** Played for the other seats once the step is done. */
  replies?: Move<T['action']>[];
}

/** A guided match with fixed chance. */
export interface Tutorial<T extends GameTypes> {
  setup: MatchSetup;
  seat: Seat;
  steps: TutorialStep<T>[];
}

/** The default export of a game's `ui/index.tsx`. */
export interface GameUi<T extends GameTypes = GameTypes> {
  words: Words<T>;
  /** Renders one `TableLayout`. */
  Screen: ComponentType<ScreenProps<T>>;
  /** How events are animated. The screen reads the one that is playing with `useFrame`. */
  animation?: GameAnimation<T>;
  /** One illustrated screen: the goal and the shape of a turn. */
  Summary: ComponentType;
  /** The full rules. Help opens at the section whose `kinds` has the open decision's kind. */
  rules: { title: string | Message; kinds?: string[]; Body: ComponentType }[];
  /** By default each of up to 16 seats has its own emblem, in one of eight colours. */
  seatStyle?(seat: Seat, view: T['view']): SeatStyle;
  /** Pictures for a phrase's `{ icon, label }` parts, such as resources. They are decoration. */
  icons?: Record<string, ReactNode>;
  /** Shown in a player's first game, each once, when a decision of its kind first comes to them. */
  tips: (Tip & { kind: string })[];
  tutorial?: Tutorial<T>;
}

import type { GameTypes } from '../engine/game.ts';
import type { Picture } from '../engine/match.ts';
import type { SoundName } from './sound/effects.ts';

/** A picture, with all the events that led to it. */
export interface Frame<T extends GameTypes = GameTypes> extends Picture<T> {
  events: readonly T['event'][];
}

/** How one event is shown. */
export interface EventAnimation {
  /** Its time at normal speed. With 0 it only makes its sound. */
  ms: number;
  /** Heard as it begins. With animation off, each move makes the first of its sounds. */
  sound?: SoundName | null;
  /** It hides no outcome, so the new picture is shown, and can be played on, while it runs. */
  background?: boolean;
}

/** The event that is being animated. */
export interface Playing<T extends GameTypes = GameTypes> {
  event: T['event'];
  /** Its place among all events, to key an animation with. */
  index: number;
  /** How long it stays, after the viewer's speed and any hurry. */
  ms: number;
  /** The events of this move that came before it, and those that follow. */
  told: readonly T['event'][];
  upcoming: readonly T['event'][];
  /** The views on either side of this move. */
  before: T['view'];
  after: T['view'];
}

/** How a game's events are animated. Without it, each picture is shown as it arrives. */
export interface GameAnimation<T extends GameTypes = GameTypes> {
  /** Null passes over the event. `frame` is the one that it leads to. */
  event(event: T['event'], frame: Frame<T> & { players: readonly { bot: boolean }[] }): EventAnimation | null;
  /** The view to draw while an event plays, for a board that changes step by step. The default is `before`. */
  view?(playing: Playing<T>): T['view'];
  /** How soon this frame must be on screen. The default is 5 s, or 1.5 s if it opens a window for the viewer. */
  lagMs?(frame: Frame<T>): number;
}

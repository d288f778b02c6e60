import type { GameInfo } from '../engine/game.ts';

/** One option of a game, as JSON Schema with the words for the option form. */
export interface OptionSchema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  labels?: Record<string, string>;
  minimum?: number;
  maximum?: number;
  /** For a switch: the defaults of other options while it is on, where those differ. */
  implies?: Record<string, unknown>;
}

/**
 * All that can be known of a game without loading its code. `/games/index.json` lists them, and beside each
 * lie `/games/ID/rules.js`, `ui.js`, `ui.css` and `cover.svg`.
 */
export interface GameManifest extends GameInfo {
  tagline: string;
  credit: string;
  bundles?: { title: string; description: string; options: Record<string, unknown> }[];
  variants?: GameManifest['bundles'];
  rulesVersion: number;
  bots: string[];
  options: Record<string, OptionSchema>;
  /** Whether it reports points for a high-score board. */
  points: boolean;
  /** Whether it has a private chat for allies. */
  allies: boolean;
}

// Every type of the game in one place, for the screen and the bots.

import type { Action } from '../schemas/action.ts';
import type { Options, Preset } from '../schemas/setup.ts';
import type { View } from '../schemas/view.ts';
import type { Choices } from './choices.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import type { State } from './state.ts';

export type * from '../data/index.ts';
export type * from '../schemas/action.ts';
export type * from '../schemas/parts.ts';
export type * from '../schemas/setup.ts';
export type * from '../schemas/step.ts';
export type * from '../schemas/view.ts';
export type * from './choices.ts';
export type * from './events.ts';
export type * from './refusals.ts';
export type * from './state.ts';

export interface Treachery {
  state: State;
  options: Options;
  preset: Preset;
  action: Action;
  view: View;
  choices: Choices;
  event: Event;
  refusal: Refusal;
}

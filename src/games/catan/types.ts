import type { Effects } from 'turnhall/sdk';
import type { Action } from './rules/actions.ts';
import type { Choices } from './rules/choice-types.ts';
import type { CatanEvent } from './rules/events.ts';
import type { Options } from './rules/options.ts';
import type { Preset } from './rules/preset-schema.ts';
import type { Refusal } from './rules/refusals.ts';
import type { State } from './rules/state.ts';
import type { View } from './rules/view-schema.ts';

export interface Catan {
  state: State;
  options: Options;
  preset: Preset;
  action: Action;
  view: View;
  choices: Choices;
  event: CatanEvent;
  refusal: Refusal;
}

export type CatanEffects = Effects<Catan>;
export type Log = CatanEffects['log'];
